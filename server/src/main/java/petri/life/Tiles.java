package petri.life;

/** A board is cut into square tiles, which are the unit of stepping, of diffs and of a viewer's subscription. */
public final class Tiles {
    public static final int SIDE = 64;

    private Tiles() {}

    /** The tile column or row that holds a coordinate. */
    public static int index(int coordinate) {
        return coordinate >> 6;
    }

    /** A coordinate's place within its tile. */
    public static int offset(int coordinate) {
        return coordinate & (SIDE - 1);
    }
}
