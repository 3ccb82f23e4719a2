/** The bounded queues by which other threads reach a room. */
package petri.room.mailbox;
