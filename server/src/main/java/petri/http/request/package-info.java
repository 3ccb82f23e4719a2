/** What all routes share: who calls, within which limits, and how an answer is written. */
package petri.http.request;
