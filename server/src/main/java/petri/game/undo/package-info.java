/**
 * Taking edits back. After any undo or redo, the board equals a replay of the edits that still stand, each at its own
 * generation.
 */
package petri.game.undo;
