package petri.bot;

import java.util.Random;
import petri.life.CellList;

/** A way to play. It keeps no state, so the same position and seed give the same move. */
@FunctionalInterface
interface Strategy {
    void play(MoveBuilder move, Random random);

    /** Places every legal candidate that has no live cell near it, and estimates nothing. */
    static Strategy repeating(Tactic tactic) {
        return (move, random) -> {
            for (int i = 0; i < Tactic.MAX_CANDIDATES && move.budget() > 0; i++) {
                CellList candidate = tactic.propose(move, random);
                if (move.allows(candidate) && move.isClearAround(candidate)) {
                    move.place(candidate);
                }
            }
        };
    }
}
