package petri.life;

import org.jspecify.annotations.Nullable;

/** A 64x64 part of a board: the unit of stepping, of diffs and of a viewer's subscription. */
public final class Tile {
    public static final int SIDE = 64;

    // Positions in `around`, which is a 3x3 grid with this tile in the middle.
    static final int NORTH_WEST = 0;
    static final int NORTH = 1;
    static final int NORTH_EAST = 2;
    static final int WEST = 3;
    static final int CENTRE = 4;
    static final int EAST = 5;
    static final int SOUTH_WEST = 6;
    static final int SOUTH = 7;
    static final int SOUTH_EAST = 8;

    /** Stands wherever a tile has no neighbour. */
    static final Tile ABSENT = new Tile();

    int column;
    int row;
    /** Less than {@link #SIDE} at the right edge of a bounded board. */
    int width = SIDE;
    /** Less than {@link #SIDE} at the bottom edge of a bounded board. */
    int height = SIDE;

    TileCells cells = new TileCells();
    TileCells next = new TileCells();
    final TileCells shown = new TileCells();
    final Tile[] around = new Tile[9];
    private final int[] counts = new int[Colours.VALUES];

    /** The positions in {@code around} that must be stepped because cells here changed. */
    int disturbs;

    boolean onBoard;
    boolean awake;
    boolean unshown;
    boolean uncounted;

    @Nullable
    Tile nextInBucket;

    Tile() {}

    /** The tile column or row that holds a coordinate. */
    public static int index(int coordinate) {
        return coordinate >> 6;
    }

    /** A coordinate's place within its tile. */
    public static int offset(int coordinate) {
        return coordinate & (SIDE - 1);
    }

    /** One number for a tile's position. */
    public static long key(int column, int row) {
        return (long) row << 32 | Integer.toUnsignedLong(column);
    }

    public int column() {
        return column;
    }

    public int row() {
        return row;
    }

    public TileCells cells() {
        return cells;
    }

    /** The cells as they were at the last {@link Board#markShown()}. */
    public TileCells shown() {
        return shown;
    }

    /** The positions in {@code around} within reach of some cells, given their first row, last row and union of rows. */
    int reach(long top, long bottom, long union) {
        return reachOfRow(top) << NORTH_WEST | reachOfRow(union) << WEST | reachOfRow(bottom) << SOUTH_WEST;
    }

    int reachOf(TileCells some) {
        return reach(some.alive[0], some.alive[height - 1], some.occupiedColumns());
    }

    /** Counts the cells anew, and adds the difference to a board's totals. */
    void recount(int[] totals) {
        for (int colour = 1; colour < Colours.VALUES; colour++) {
            int count = 0;
            if ((cells.colours >> colour & 1) != 0) {
                for (long bits : cells.plane(colour)) {
                    count += Long.bitCount(bits);
                }
            }
            totals[colour] += count - counts[colour];
            counts[colour] = count;
        }
    }

    private int reachOfRow(long bits) {
        return bits == 0 ? 0 : (int) ((bits & 1) | 2 | (bits >>> (width - 1)) << 2);
    }
}
