/** Live rooms: one writer for each, with its inbox, journal and viewers. Storage and sockets are interfaces here. */
package petri.room;
