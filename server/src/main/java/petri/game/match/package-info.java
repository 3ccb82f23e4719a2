/** The mode in which teams plan in secret, and score for their cells in a rival's home. */
package petri.game.match;
