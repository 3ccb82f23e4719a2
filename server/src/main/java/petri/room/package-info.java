/** A live room and its parts, all of which run on the room's one thread. */
package petri.room;
