/** Who is connected to a room, and the answers that each is owed. */
package petri.room.session;
