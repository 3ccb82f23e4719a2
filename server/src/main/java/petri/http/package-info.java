/** Routes, sockets and the limits for each address. Only this package knows Javalin and Jetty. */
package petri.http;
