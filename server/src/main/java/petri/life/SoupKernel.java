package petri.life;

/**
 * The commonest and busiest case in two passes that keep their sums in registers: Life on a full-sized tile among
 * full-sized tiles, in one colour or two. {@link TileStepper} and {@link Inheritance} handle every other.
 */
final class SoupKernel {
    private static final int LAST = Tiles.SIDE - 1;

    private SoupKernel() {}

    static boolean fits(Tile tile) {
        int sides = Tiles.SIDE;
        for (Tile near : tile.around) {
            sides &= near.width & near.height;
        }
        return sides == Tiles.SIDE;
    }

    /** Fills the live cells of {@code tile.next}, and returns the union of the rows' changes. */
    static long live(Tile tile, RowSums borders) {
        borders.sumBorders(tile, RowSums.ANY_COLOUR);
        long[] west = tile.around[Tile.WEST].cells.alive;
        long[] now = tile.cells.alive;
        long[] east = tile.around[Tile.EAST].cells.alive;
        long[] next = tile.next.alive;
        long onesAbove = borders.ones[0];
        long twosAbove = borders.twos[0];
        long ones = ones(west[0], now[0], east[0]);
        long twos = twos(west[0], now[0], east[0]);
        for (int y = 1; y < Tiles.SIDE; y++) {
            long onesBelow = ones(west[y], now[y], east[y]);
            long twosBelow = twos(west[y], now[y], east[y]);
            next[y - 1] = fate(now[y - 1], onesAbove, ones, onesBelow, twosAbove, twos, twosBelow);
            onesAbove = ones;
            twosAbove = twos;
            ones = onesBelow;
            twos = twosBelow;
        }
        next[LAST] = fate(
                now[LAST],
                onesAbove,
                ones,
                borders.ones[Tiles.SIDE + 1],
                twosAbove,
                twos,
                borders.twos[Tiles.SIDE + 1]);
        long changed = 0;
        for (int y = 0; y < Tiles.SIDE; y++) {
            changed |= next[y] ^ now[y];
        }
        return changed;
    }

    /** Splits the live cells of {@code tile.next} between the only two colours around, and returns those present. */
    static int colour(Tile tile, int first, int second, RowSums borders) {
        borders.sumBorders(tile, first);
        long[] west = tile.around[Tile.WEST].cells.plane(first);
        long[] now = tile.cells.plane(first);
        long[] east = tile.around[Tile.EAST].cells.plane(first);
        long[] firsts = tile.next.ownPlane(first);
        long onesAbove = borders.ones[0];
        long twosAbove = borders.twos[0];
        long ones = ones(west[0], now[0], east[0]);
        long twos = twos(west[0], now[0], east[0]);
        for (int y = 1; y < Tiles.SIDE; y++) {
            long onesBelow = ones(west[y], now[y], east[y]);
            long twosBelow = twos(west[y], now[y], east[y]);
            firsts[y - 1] = twosAbove | twos | twosBelow | RowSums.majority(onesAbove, ones, onesBelow);
            onesAbove = ones;
            twosAbove = twos;
            ones = onesBelow;
            twos = twosBelow;
        }
        firsts[LAST] = twosAbove
                | twos
                | borders.twos[Tiles.SIDE + 1]
                | RowSums.majority(onesAbove, ones, borders.ones[Tiles.SIDE + 1]);
        long[] alive = tile.cells.alive;
        long[] next = tile.next.alive;
        long[] seconds = tile.next.ownPlane(second);
        for (int y = 0; y < Tiles.SIDE; y++) {
            firsts[y] = next[y] & (now[y] | (firsts[y] & ~alive[y]));
            seconds[y] = next[y] ^ firsts[y];
        }
        return (hasAny(firsts) ? 1 << first : 0) | (hasAny(seconds) ? 1 << second : 0);
    }

    /** Counting the cell itself, Life wants a 3x3 total of three, or of four around a live cell. */
    static long fate(long alive, long onesAbove, long ones, long onesBelow, long twosAbove, long twos, long twosBelow) {
        long odd = onesAbove ^ ones ^ onesBelow;
        long carry = RowSums.majority(onesAbove, ones, onesBelow);
        long pairs = twosAbove ^ twos ^ twosBelow;
        long fours = RowSums.majority(twosAbove, twos, twosBelow) ^ (pairs & carry);
        return (odd | alive) & (odd ^ fours) & (pairs ^ carry ^ fours);
    }

    private static long ones(long west, long centre, long east) {
        return (centre << 1 | west >>> LAST) ^ (centre >>> 1 | east << LAST) ^ centre;
    }

    private static long twos(long west, long centre, long east) {
        return RowSums.majority(centre << 1 | west >>> LAST, centre >>> 1 | east << LAST, centre);
    }

    private static boolean hasAny(long[] rows) {
        for (long row : rows) {
            if (row != 0) {
                return true;
            }
        }
        return false;
    }
}
