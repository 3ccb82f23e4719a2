/** What a match or a puzzle leaves behind when it ends, which outlasts its room. */
package petri.game.result;
