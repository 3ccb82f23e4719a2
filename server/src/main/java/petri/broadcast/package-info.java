/** From a board to sockets: the frames, the views that cut them, and each viewer's backlog. */
package petri.broadcast;
