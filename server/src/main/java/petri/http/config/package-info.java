/** How the server is reached, and how its operator has made it their own. */
package petri.http.config;
