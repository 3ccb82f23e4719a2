/** The mode with no goal: players draw anywhere, and run the board as they like. */
package petri.game.sandbox;
