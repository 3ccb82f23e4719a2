/** A room as a deterministic state machine. It reads no clock and no random source: those arrive in events. */
package petri.game;
