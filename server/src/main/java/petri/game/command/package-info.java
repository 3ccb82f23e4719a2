/**
 * One file for each thing that a player can ask for. A {@code Command} is what a client sends, and an {@code Effect} is
 * what the journal stores and a replay applies.
 */
package petri.game.command;
