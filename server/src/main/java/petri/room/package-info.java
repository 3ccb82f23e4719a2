/** One live room: its thread's turn, and the parts that take their turn in it. */
package petri.room;
