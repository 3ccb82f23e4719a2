package petri.life;

/** The values of a cell. A set of colours is an int with bit {@code c} set for colour {@code c}. */
public final class Colours {
    public static final int DEAD = 0;
    /** Players have the colours from 1 up to this one. */
    public static final int LAST_PLAYER = 8;

    public static final int NEUTRAL = 9;
    /** The length of an array indexed by a cell's value. */
    public static final int VALUES = 10;

    private Colours() {}

    /** The lowest colour in a set that is not empty. */
    public static int first(int colours) {
        return Integer.numberOfTrailingZeros(colours);
    }

    /** The set without its lowest colour. */
    public static int rest(int colours) {
        return colours & (colours - 1);
    }
}
