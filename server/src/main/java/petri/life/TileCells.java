package petri.life;

import java.util.Arrays;
import java.util.Map;

/**
 * The cells of one tile: a {@code long} for each row, with bit 0 on the left.
 *
 * <p>There is a plane of bits for each colour, except that a tile of one colour uses its live cells as that plane.
 * Only this package can change it.
 */
public final class TileCells {
    /** No live cells. */
    public static final TileCells NONE = new TileCells();

    private static final int PLANE_BYTES = 16 + Tiles.SIDE * Long.BYTES;
    private static final int OVERHEAD_BYTES = 112;

    final long[] alive = new long[Tiles.SIDE];
    private final long[][] planes = new long[Colours.VALUES][];
    /** Every colour that is present, and after edits perhaps some that were. */
    int colours;

    TileCells() {}

    /** Takes over the given planes, which are keyed by colour and must not overlap. */
    public static TileCells of(Map<Integer, long[]> planes) {
        TileCells cells = new TileCells();
        planes.forEach((colour, plane) -> {
            cells.colours |= 1 << colour;
            cells.planes[colour] = plane;
            for (int y = 0; y < Tiles.SIDE; y++) {
                cells.alive[y] |= plane[y];
            }
        });
        return cells;
    }

    /** Roughly the heap that a tile's cells take, given their colours. */
    static long sizeBytes(int colours) {
        int planes = Colours.rest(colours) == 0 ? 1 : 1 + Integer.bitCount(colours);
        return OVERHEAD_BYTES + (long) PLANE_BYTES * planes;
    }

    public long aliveRow(int y) {
        return alive[y];
    }

    /** The cells of one colour in a row. */
    public long colourRow(int colour, int y) {
        return plane(colour)[y];
    }

    /** A set that holds every colour present. */
    public int colours() {
        return colours;
    }

    long[] plane(int colour) {
        if ((colours >> colour & 1) == 0) {
            return NONE.alive;
        }
        return colours == 1 << colour ? alive : planes[colour];
    }

    public int get(int x, int y) {
        if ((alive[y] >>> x & 1) != 0) {
            for (int left = colours; left != 0; left = Colours.rest(left)) {
                if ((plane(Colours.first(left))[y] >>> x & 1) != 0) {
                    return Colours.first(left);
                }
            }
        }
        return Colours.DEAD;
    }

    /** The cells of a row that are alive both here and in {@code before}, but in another colour. */
    public long recoloured(TileCells before, int y) {
        long recoloured = alive[y] & before.alive[y];
        for (int left = colours & before.colours; left != 0 && recoloured != 0; left = Colours.rest(left)) {
            recoloured &= ~(plane(Colours.first(left))[y] & before.plane(Colours.first(left))[y]);
        }
        return recoloured;
    }

    public boolean isEmpty() {
        for (long row : alive) {
            if (row != 0) {
                return false;
            }
        }
        return true;
    }

    int population() {
        int count = 0;
        for (long row : alive) {
            count += Long.bitCount(row);
        }
        return count;
    }

    TileCells copy() {
        TileCells copy = new TileCells();
        copy.copyFrom(this);
        return copy;
    }

    /** Takes the colours that edits have wiped out from the set. */
    void dropAbsentColours() {
        int present = 0;
        for (int left = colours; left != 0; left = Colours.rest(left)) {
            long[] plane = plane(Colours.first(left));
            int y = 0;
            while (y < Tiles.SIDE && plane[y] == 0) {
                y++;
            }
            present |= y < Tiles.SIDE ? Integer.lowestOneBit(left) : 0;
        }
        colours = present;
    }

    /** Frees the arrays that cells in these colours do not need. */
    void releasePlanesBut(int kept) {
        for (int colour = 1; colour < Colours.VALUES; colour++) {
            if (Colours.rest(kept) == 0 || (kept >> colour & 1) == 0) {
                planes[colour] = null;
            }
        }
    }

    /** The union of all rows. */
    long occupiedColumns() {
        long union = 0;
        for (long row : alive) {
            union |= row;
        }
        return union;
    }

    /** Gives the cells in {@code mask} of one row a new value. */
    void paint(int y, long mask, int colour) {
        if (colour != Colours.DEAD && (colours >> colour & 1) == 0) {
            addColour(colour);
        }
        for (int left = colours; left != 0; left = Colours.rest(left)) {
            plane(Colours.first(left))[y] &= ~mask;
        }
        alive[y] &= ~mask;
        if (colour != Colours.DEAD) {
            plane(colour)[y] |= mask;
            alive[y] |= mask;
        }
    }

    void copyFrom(TileCells source) {
        System.arraycopy(source.alive, 0, alive, 0, Tiles.SIDE);
        colours = source.colours;
        if (Colours.rest(colours) != 0) {
            for (int left = colours; left != 0; left = Colours.rest(left)) {
                int colour = Colours.first(left);
                System.arraycopy(source.planes[colour], 0, ownPlane(colour), 0, Tiles.SIDE);
            }
        }
    }

    /** The array kept for a colour, whatever it holds at present. */
    long[] ownPlane(int colour) {
        if (planes[colour] == null) {
            planes[colour] = new long[Tiles.SIDE];
        }
        return planes[colour];
    }

    private void addColour(int colour) {
        if (Integer.bitCount(colours) == 1) {
            System.arraycopy(alive, 0, ownPlane(Colours.first(colours)), 0, Tiles.SIDE);
        }
        if (colours != 0) {
            Arrays.fill(ownPlane(colour), 0);
        }
        colours |= 1 << colour;
    }
}
