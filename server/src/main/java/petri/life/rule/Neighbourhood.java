package petri.life.rule;

/**
 * The cells that decide a cell's fate, and that give a newborn its colour.
 *
 * <p>They are part of a <i>window</i>: the 3x3 cells around a cell, as nine bits in reading order from the highest. In octal
 * a window has a digit for each row.
 */
public enum Neighbourhood {
    MOORE(0757),
    /** A hexagonal grid, sheared onto the square one: the north-east and the south-west are no neighbours. */
    HEXAGONAL(0653),
    VON_NEUMANN(0252),
    /** The three cells above, from which Wolfram's one-dimensional rules make the next row. */
    ROW_ABOVE(0700);

    /** The cell's own bit in its window. */
    public static final int CENTRE = 0020;

    public static final int WINDOWS = 512;

    private final int mask;

    Neighbourhood(int mask) {
        this.mask = mask;
    }

    /** The neighbours' bits in a window. */
    public int mask() {
        return mask;
    }

    public int size() {
        return Integer.bitCount(mask);
    }

    /** The live neighbours in a window. */
    public int count(int window) {
        return Integer.bitCount(window & mask);
    }

    /** The bit of the cell that lies {@code dx} to the right of a window's centre and {@code dy} below it. */
    public static int bit(int dx, int dy) {
        return 1 << (4 - 3 * dy - dx);
    }
}
