package petri.bot;

import java.util.Random;
import petri.life.CellList;

/** A source of ideas for what to place. An idea may be empty, too dear or against the rules. */
@FunctionalInterface
interface Tactic {
    /** The most ideas that a strategy asks for at a time. */
    int TRIES = 200;

    CellList propose(MoveBuilder turn, Random random);
}
