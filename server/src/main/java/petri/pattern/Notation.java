package petri.pattern;

import petri.error.InvalidInputException;
import petri.life.Colours;

/** What the states of a file's cells stand for. */
public enum Notation {
    TWO_STATE(1),
    /** LifeHistory: odd states are alive, and the rest is annotation. */
    HISTORY(6),
    /** LifeSuper: likewise. */
    SUPER(25),
    IMMIGRATION(2),
    QUAD_LIFE(4),
    /**
     * Petri's nine colours as the RLE letters {@code p} to {@code x}. Golly takes those for live cells under any
     * two-state rule, while it would need a rule table to open the capitals of multi-state RLE.
     */
    COLOUR_LETTERS(Colours.NEUTRAL);

    /** The start of the comment that announces {@link #COLOUR_LETTERS}. */
    static final String COLOUR_KEY = "#C Petri colours:";

    private final int lastState;

    Notation(int lastState) {
        this.lastState = lastState;
    }

    boolean isColoured() {
        return this == IMMIGRATION || this == QUAD_LIFE || this == COLOUR_LETTERS;
    }

    /** Refuses a state that the notation lacks. */
    boolean isAlive(long state) {
        if (state > lastState) {
            throw new InvalidInputException("A cell has state " + state + ", but the rule's states are 0 to "
                    + lastState + ": check that the file names its rule");
        }
        return isColoured() ? state != 0 : state % 2 == 1;
    }

    /** The colour of a live state, which is 0 in an uncoloured file. */
    int colour(int state) {
        return isColoured() ? state : 0;
    }

    /** The RLE letter for a cell's value. */
    char letter(int colour) {
        return switch (this) {
            case TWO_STATE, HISTORY, SUPER -> colour == Colours.DEAD ? 'b' : 'o';
            case IMMIGRATION, QUAD_LIFE -> colour == Colours.DEAD ? '.' : (char) ('A' + colour - 1);
            case COLOUR_LETTERS -> colour == Colours.DEAD ? 'b' : (char) ('p' + colour - 1);
        };
    }
}
