package petri.life;

import petri.life.rule.Rule;

/** A board is cut into square tiles, which are the unit of stepping, of diffs and of a viewer's subscription. */
public final class Tiles {
    public static final int SIDE = 64;

    /** No tile of a plane has a column or a row further from 0. That keeps its cells' coordinates, and their neighbours', within an int. */
    public static final int FARTHEST = (1 << 25) - 2;

    /** Roughly the heap that a tile's live cells take in one colour. */
    public static final long LEAST_BYTES = TileCells.sizeBytes(0, 0);

    private Tiles() {}

    /** Roughly the heap that a tile's cells take in one colour. */
    public static long leastBytes(Rule rule) {
        return TileCells.sizeBytes(0, rule.ageBits());
    }

    /** Roughly the heap that a tile's cells take in all colours. */
    public static long mostBytes(Rule rule) {
        return TileCells.sizeBytes((1 << Colours.VALUES) - 2, rule.ageBits());
    }

    /** The tile column or row that holds a coordinate. */
    public static int index(int coordinate) {
        return coordinate >> 6;
    }

    /** A coordinate's place within its tile. */
    public static int offset(int coordinate) {
        return coordinate & (SIDE - 1);
    }
}
