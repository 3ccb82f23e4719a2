package petri.life;

import java.util.Arrays;
import java.util.Map;
import petri.life.rule.Rule;

/**
 * The cells of one tile, in <i>planes</i> of bits: a {@code long} for each row, with bit 0 on the left.
 *
 * <p>A cell is <i>occupied</i> if it is alive or dying. There is a plane of the occupied cells of each colour, except that a tile
 * of one colour needs none, and a plane for each binary digit of the {@linkplain Cell ages}. Only this package can change it.
 */
public final class TileCells {
    private static final long[][] NO_AGES = {};

    /** No cells. */
    public static final TileCells NONE = new TileCells();

    private static final int PLANE_BYTES = 16 + Tiles.SIDE * Long.BYTES;
    private static final int OVERHEAD_BYTES = 112;

    final long[] alive = new long[Tiles.SIDE];
    /** The same array as {@code alive} while there are no planes of ages. */
    long[] occupied = alive;

    long[][] ages = NO_AGES;
    private final long[][] planes = new long[Colours.VALUES][];
    /** Every colour that is present, and perhaps some that were. */
    int colours;

    TileCells() {}

    /**
     * Takes over the given planes.
     *
     * @param planes the live and dying cells by colour, which must not overlap
     * @param ages the digits of their ages, lowest first
     */
    public static TileCells of(Map<Integer, long[]> planes, long[]... ages) {
        TileCells cells = new TileCells();
        planes.forEach((colour, plane) -> {
            cells.colours |= 1 << colour;
            cells.planes[colour] = plane;
            for (int y = 0; y < Tiles.SIDE; y++) {
                cells.alive[y] |= plane[y];
            }
        });
        cells.setAges(ages);
        return cells;
    }

    /** Roughly the heap that a tile's cells take, given their colours and the digits of their ages. */
    static long sizeBytes(int colours, int ageBits) {
        int planes =
                1 + (Colours.rest(colours) == 0 ? 0 : Integer.bitCount(colours)) + (ageBits == 0 ? 0 : 1 + ageBits);
        return OVERHEAD_BYTES + (long) PLANE_BYTES * planes;
    }

    public long sizeBytes() {
        return sizeBytes(colours, ages.length);
    }

    public long aliveRow(int y) {
        return alive[y];
    }

    public long dyingRow(int y) {
        return occupied[y] & ~alive[y];
    }

    public long occupiedRow(int y) {
        return occupied[y];
    }

    /** The live cells of one colour in a row. */
    public long colourRow(int colour, int y) {
        return plane(colour)[y] & alive[y];
    }

    /** The live and dying cells of one colour in a row. */
    public long occupiedRow(int colour, int y) {
        return plane(colour)[y];
    }

    /** No age here has more binary digits. */
    public int ageBits() {
        return ages.length;
    }

    /** The cells of a row whose age has this digit, which may be any. */
    public long ageRow(int bit, int y) {
        return bit < ages.length ? ages[bit][y] : 0;
    }

    /** A set that holds every colour present. */
    public int colours() {
        return colours;
    }

    /** A cell's {@linkplain Cell value}. */
    public int get(int x, int y) {
        if ((occupied[y] >>> x & 1) == 0) {
            return Colours.DEAD;
        }
        int left = colours;
        while ((plane(Colours.first(left))[y] >>> x & 1) == 0) {
            left = Colours.rest(left);
        }
        int age = 0;
        for (int bit = 0; bit < ages.length; bit++) {
            age |= (int) (ages[bit][y] >>> x & 1) << bit;
        }
        return Cell.of(Colours.first(left), age);
    }

    /** The cells of a row that are occupied both here and in {@code before}, but in another colour. */
    public long recoloured(TileCells before, int y) {
        long recoloured = occupied[y] & before.occupied[y];
        for (int left = colours & before.colours; left != 0 && recoloured != 0; left = Colours.rest(left)) {
            recoloured &= ~(plane(Colours.first(left))[y] & before.plane(Colours.first(left))[y]);
        }
        return recoloured;
    }

    /** A copy in which the occupied cells have other ages, given as planes of their digits. */
    public TileCells withAges(long[][] digits) {
        TileCells copy = copy();
        copy.setAges(digits);
        return copy;
    }

    /** Whether no cell is alive or dying. */
    public boolean isEmpty() {
        return isBlank(occupied);
    }

    /** The occupied cells of one colour. */
    long[] plane(int colour) {
        if ((colours >> colour & 1) == 0) {
            return NONE.alive;
        }
        return colours == 1 << colour ? occupied : planes[colour];
    }

    /** The cells of a row whose values differ from those in {@code other}. */
    long differences(TileCells other, int y) {
        long differences = (occupied[y] ^ other.occupied[y]) | recoloured(other, y);
        for (int bit = 0; bit < Math.max(ages.length, other.ages.length); bit++) {
            differences |= ageRow(bit, y) ^ other.ageRow(bit, y);
        }
        return differences;
    }

    boolean hasSameCellsAs(TileCells other) {
        for (int y = 0; y < Tiles.SIDE; y++) {
            if (differences(other, y) != 0) {
                return false;
            }
        }
        return true;
    }

    /** The cells of a row that have been dying for longer than this, which must have no more digits than the ages here. */
    private long olderThan(int age, int y) {
        long older = 0;
        for (int bit = 0; bit < ages.length; bit++) {
            older = (age >> bit & 1) == 0 ? older | ages[bit][y] : older & ages[bit][y];
        }
        return older;
    }

    /** The live cells. */
    int population() {
        return countBoth(alive, alive);
    }

    /** The live cells of one colour. */
    int population(int colour) {
        return (colours >> colour & 1) == 0 ? 0 : countBoth(alive, plane(colour));
    }

    int occupiedCount() {
        return countBoth(occupied, occupied);
    }

    /** A bit for each row that is not empty. */
    long occupiedRows() {
        long rows = 0;
        for (int y = 0; y < Tiles.SIDE; y++) {
            rows |= occupied[y] == 0 ? 0 : 1L << y;
        }
        return rows;
    }

    /** The union of all rows. */
    long occupiedColumns() {
        long union = 0;
        for (long row : occupied) {
            union |= row;
        }
        return union;
    }

    TileCells copy() {
        TileCells copy = new TileCells();
        copy.copyFrom(this);
        return copy;
    }

    /** Takes the colours that have been wiped out from the set. */
    void dropAbsentColours() {
        int present = 0;
        for (int left = colours; left != 0; left = Colours.rest(left)) {
            present |= isBlank(plane(Colours.first(left))) ? 0 : Integer.lowestOneBit(left);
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

    /** Gives the cells in {@code mask} of one row a new value. */
    void paint(int y, long mask, int value) {
        int colour = Cell.colour(value);
        int age = Cell.age(value);
        if (colour != Colours.DEAD && (colours >> colour & 1) == 0) {
            addColour(colour);
        }
        widenAges(Rule.bitsOfAge(age));
        for (int left = colours; left != 0; left = Colours.rest(left)) {
            plane(Colours.first(left))[y] &= ~mask;
        }
        for (long[] digits : ages) {
            digits[y] &= ~mask;
        }
        occupied[y] &= ~mask;
        alive[y] &= ~mask;
        if (colour != Colours.DEAD) {
            plane(colour)[y] |= mask;
            occupied[y] |= mask;
            alive[y] |= age == 0 ? mask : 0;
            for (int bit = 0; bit < ages.length; bit++) {
                ages[bit][y] |= mask & -(age >> bit & 1);
            }
        }
    }

    /** Takes the values of the cells that are occupied in {@code source}. */
    void paintFrom(TileCells source) {
        if (isEmpty()) {
            copyFrom(source);
            return;
        }
        widenAges(source.ages.length);
        for (int y = 0; y < Tiles.SIDE; y++) {
            for (int left = source.colours; left != 0 && source.occupied[y] != 0; left = Colours.rest(left)) {
                paint(y, source.plane(Colours.first(left))[y], Colours.first(left));
            }
            for (int bit = 0; bit < source.ages.length; bit++) {
                ages[bit][y] |= source.ages[bit][y];
            }
            alive[y] &= ~source.dyingRow(y);
        }
    }

    /** These very cells if no age could be greater, and else a copy without the older ones and their digits. */
    public TileCells withoutOlderThan(int age) {
        if (age >= (1 << ages.length) - 1) {
            return this;
        }
        TileCells younger = copy();
        for (int y = 0; y < Tiles.SIDE; y++) {
            younger.paint(y, olderThan(age, y), Colours.DEAD);
        }
        younger.ages = Arrays.copyOf(younger.ages, Rule.bitsOfAge(age));
        younger.occupied = age == 0 ? younger.alive : younger.occupied;
        return younger;
    }

    void copyFrom(TileCells source) {
        widenAges(source.ages.length);
        System.arraycopy(source.alive, 0, alive, 0, Tiles.SIDE);
        if (ages.length > 0) {
            System.arraycopy(source.occupied, 0, occupied, 0, Tiles.SIDE);
            for (int bit = 0; bit < ages.length; bit++) {
                System.arraycopy(bit < source.ages.length ? source.ages[bit] : NONE.alive, 0, ages[bit], 0, Tiles.SIDE);
            }
        }
        colours = source.colours;
        if (Colours.rest(colours) != 0) {
            for (int left = colours; left != 0; left = Colours.rest(left)) {
                int colour = Colours.first(left);
                System.arraycopy(source.planes[colour], 0, ownPlane(colour), 0, Tiles.SIDE);
            }
        }
    }

    /** Makes room for ages of this many digits. */
    void widenAges(int bits) {
        int had = ages.length;
        if (had < bits) {
            occupied = had == 0 ? alive.clone() : occupied;
            ages = Arrays.copyOf(ages, bits);
            for (int bit = had; bit < bits; bit++) {
                ages[bit] = new long[Tiles.SIDE];
            }
        }
    }

    /** Adds a colour to the set, with no cells. */
    void addColour(int colour) {
        if (Integer.bitCount(colours) == 1) {
            System.arraycopy(occupied, 0, ownPlane(Colours.first(colours)), 0, Tiles.SIDE);
        }
        if (colours != 0) {
            Arrays.fill(ownPlane(colour), 0);
        }
        colours |= 1 << colour;
    }

    private void setAges(long[][] digits) {
        widenAges(digits.length);
        System.arraycopy(occupied, 0, alive, 0, Tiles.SIDE);
        for (int bit = 0; bit < ages.length; bit++) {
            for (int y = 0; y < Tiles.SIDE; y++) {
                ages[bit][y] = bit < digits.length ? digits[bit][y] & occupied[y] : 0;
                alive[y] &= ~ages[bit][y];
            }
        }
    }

    /** The array kept for a colour, whatever it holds at present. */
    private long[] ownPlane(int colour) {
        if (planes[colour] == null) {
            planes[colour] = new long[Tiles.SIDE];
        }
        return planes[colour];
    }

    private static boolean isBlank(long[] plane) {
        for (long row : plane) {
            if (row != 0) {
                return false;
            }
        }
        return true;
    }

    private static int countBoth(long[] one, long[] other) {
        int count = 0;
        for (int y = 0; y < Tiles.SIDE; y++) {
            count += Long.bitCount(one[y] & other[y]);
        }
        return count;
    }
}
