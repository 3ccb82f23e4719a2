package petri.life;

/** A board is cut into square tiles, which are the unit of stepping, of diffs and of a viewer's subscription. */
public final class Tiles {
    public static final int SIDE = 64;

    /** Roughly the heap that a tile's cells take in one colour, and in all. */
    public static final long LEAST_BYTES = TileCells.sizeBytes(0);

    public static final long MOST_BYTES = TileCells.sizeBytes((1 << Colours.VALUES) - 2);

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
