/** The WebSocket routes, and Jetty's sockets as the rooms use them. */
package petri.http.socket;
