package petri.bot;

import java.util.Random;
import petri.life.CellList;

/** A way to play. It keeps no state, so the same turn and seed give the same move. */
@FunctionalInterface
interface Strategy {
    void play(MoveBuilder turn, Random random);

    /** Places every idea that has room, without asking what will come of it. */
    static Strategy repeating(Tactic tactic) {
        return (turn, random) -> {
            for (int i = 0; i < Tactic.TRIES && turn.budget() > 0; i++) {
                CellList idea = tactic.propose(turn, random);
                if (turn.allows(idea) && turn.hasRoomFor(idea)) {
                    turn.place(idea);
                }
            }
        };
    }
}
