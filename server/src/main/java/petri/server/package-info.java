/** The wiring: what a server, or a solo game, is made of. */
package petri.server;
