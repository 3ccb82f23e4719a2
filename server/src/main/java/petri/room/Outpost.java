package petri.room;

import petri.game.Refusal;

/** The audience on another node, which keeps its own copy of the board. Only the room's thread calls it. */
public interface Outpost extends Audience {
    /** Sends what the turn has brought, and returns when it wants another. The screen is up to date. */
    long endTurn(Screen screen, long now);

    /** The room has ended. */
    void close(Refusal why);
}
