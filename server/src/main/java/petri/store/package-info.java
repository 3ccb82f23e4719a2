/** Rooms in an SQL database: their summaries, journals and checkpoints. {@code docs/storage.md} has the format. */
package petri.store;
