package petri.pattern;

import petri.error.InvalidInputException;
import petri.life.Cell;
import petri.life.Colours;
import petri.life.rule.Rule;

/** What the states of a file's cells stand for. */
public enum Notation {
    TWO_STATE,
    /** LifeHistory: odd states are alive, and the rest is annotation. */
    HISTORY,
    /** LifeSuper: likewise. */
    SUPER,
    IMMIGRATION,
    QUAD_LIFE,
    /**
     * Petri's nine colours as the RLE letters {@code p} to {@code x}. Golly takes those for live cells under any
     * two-state rule, while it would need a rule table to open the capitals of multi-state RLE.
     */
    COLOUR_LETTERS,
    /** State 1 is alive, and the later ones are dying. */
    GENERATIONS,
    /**
     * As {@link #GENERATIONS}, whose states take up the letters from {@code p} on. So the letters {@code c} to {@code k},
     * which Golly skips, choose the colour of the cells that follow them.
     */
    COLOURED_GENERATIONS;

    /** The start of the comment that announces Petri's colours. */
    public static final String COLOUR_KEY = "#C Petri colours:";

    /** What a state stands for where no cell is. An uncoloured cell's value is 0. */
    public static final int NO_CELL = -1;

    /** The letter that chooses colour 1 in {@link #COLOURED_GENERATIONS}. */
    public static final char FIRST_CHOICE = 'c';

    /** The notation in which Petri writes a rule's cells. */
    public static Notation of(Rule rule, boolean colours) {
        if (rule.states() > 2) {
            return colours ? COLOURED_GENERATIONS : GENERATIONS;
        }
        return colours ? COLOUR_LETTERS : TWO_STATE;
    }

    public boolean isColoured() {
        return this == IMMIGRATION || this == QUAD_LIFE || this == COLOUR_LETTERS || this == COLOURED_GENERATIONS;
    }

    /** A state's cell, with colour 0 unless the state gives one, or {@link #NO_CELL}. Refuses a state that is lacking. */
    public int value(long state, Rule rule) {
        if (state > lastState(rule)) {
            throw new InvalidInputException("A cell has state " + state + ", but the rule's states are 0 to "
                    + lastState(rule) + ": check that the file names its rule");
        }
        return switch (this) {
            case TWO_STATE, HISTORY, SUPER -> state % 2 == 1 ? 0 : NO_CELL;
            case IMMIGRATION, QUAD_LIFE, COLOUR_LETTERS -> state == 0 ? NO_CELL : (int) state;
            case GENERATIONS, COLOURED_GENERATIONS -> state == 0 ? NO_CELL : Cell.of(0, (int) state - 1);
        };
    }

    /** The state of a cell on a board. */
    public int state(int value) {
        return switch (this) {
            case TWO_STATE, HISTORY, SUPER -> 1;
            case IMMIGRATION, QUAD_LIFE, COLOUR_LETTERS -> Cell.colour(value);
            case GENERATIONS, COLOURED_GENERATIONS -> Cell.age(value) + 1;
        };
    }

    private int lastState(Rule rule) {
        return switch (this) {
            case TWO_STATE -> 1;
            case HISTORY -> 6;
            case SUPER -> 25;
            case IMMIGRATION -> 2;
            case QUAD_LIFE -> 4;
            case COLOUR_LETTERS -> Colours.NEUTRAL;
            case GENERATIONS, COLOURED_GENERATIONS -> rule.states() - 1;
        };
    }
}
