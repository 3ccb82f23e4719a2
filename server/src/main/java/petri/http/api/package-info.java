/** The routes under {@code /api/}, with a class for each subject. */
package petri.http.api;
