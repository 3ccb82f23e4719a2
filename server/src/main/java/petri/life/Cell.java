package petri.life;

import petri.life.rule.Rule;

/**
 * A cell's value, as one int: its {@linkplain Colours colour} in the low four bits, and its age above them.
 *
 * <p>A live cell has age 0, so its value is its colour. Under a Generations rule a cell that does not survive is dying:
 * it keeps its colour and grows one older with each generation, until its rule has no state left for it.
 */
public final class Cell {
    static final int COLOUR_BITS = 4;

    private Cell() {}

    /** Whether a pattern's cell can have this value under some rule. Colour 0 is that of whoever places it. */
    public static boolean isValue(int value) {
        return value >= 0 && colour(value) <= Colours.NEUTRAL && age(value) <= Rule.MAX_STATES - 2;
    }

    public static int of(int colour, int age) {
        return colour | age << COLOUR_BITS;
    }

    public static int colour(int value) {
        return value & (1 << COLOUR_BITS) - 1;
    }

    /** For how many generations the cell has been dying. Golly's state is one more. */
    public static int age(int value) {
        return value >> COLOUR_BITS;
    }

    /** On a board, where 0 is a dead cell and not an uncoloured one. */
    public static boolean isAlive(int value) {
        return value != Colours.DEAD && !isDying(value);
    }

    public static boolean isDying(int value) {
        return age(value) != 0;
    }

    /** A pattern's cell in this colour, unless it has its own. */
    public static int orColour(int value, int colour) {
        return colour(value) == 0 ? value | colour : value;
    }
}
