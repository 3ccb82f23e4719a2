package petri.life;

/**
 * For each cell of a tile, and of the rows above and below it, the number of set bits among itself and its left and
 * right neighbours. The sums are bit-sliced: one word holds the ones digit of 64 of them.
 */
final class RowSums {
    /** Stands for the live cells of any colour. */
    static final int ANY_COLOUR = 0;

    /** Index 0 is the row above the tile, so the tile's row {@code y} is summed at {@code y + 1}. */
    final long[] ones = new long[Tiles.SIDE + 2];

    final long[] twos = new long[Tiles.SIDE + 2];

    void sum(Tile tile, int colour) {
        sumRows(tile.around, colour);
        sumBorders(tile, colour);
    }

    /** Sums only the rows above and below the tile. */
    void sumBorders(Tile tile, int colour) {
        Tile[] around = tile.around;
        // An absent tile has the full height, so the least of the three is that of their row of tiles.
        int heightAbove = Math.min(
                around[Tile.NORTH].height, Math.min(around[Tile.NORTH_WEST].height, around[Tile.NORTH_EAST].height));
        sumBorder(around, Tile.NORTH, colour, heightAbove - 1, 0);
        sumBorder(around, Tile.SOUTH, colour, 0, tile.height + 1);
    }

    /** Writes the digits of the 3x3 totals around row {@code y}, lowest first. */
    void total(int y, long[] digits) {
        long carry = majority(ones[y], ones[y + 1], ones[y + 2]);
        long pairs = twos[y] ^ twos[y + 1] ^ twos[y + 2];
        long quads = majority(twos[y], twos[y + 1], twos[y + 2]);
        digits[0] = ones[y] ^ ones[y + 1] ^ ones[y + 2];
        digits[1] = pairs ^ carry;
        digits[2] = quads ^ (pairs & carry);
        digits[3] = quads & pairs & carry;
    }

    static long majority(long a, long b, long c) {
        return (a & b) | (c & (a ^ b));
    }

    private void sumRows(Tile[] around, int colour) {
        long[] west = bits(around[Tile.WEST], colour);
        long[] middle = bits(around[Tile.CENTRE], colour);
        long[] east = bits(around[Tile.EAST], colour);
        int westEdge = around[Tile.WEST].width - 1;
        int eastEdge = around[Tile.CENTRE].width - 1;
        for (int y = 0; y < Tiles.SIDE; y++) {
            sumRow(y + 1, west[y] >>> westEdge, middle[y], (east[y] & 1) << eastEdge);
        }
    }

    private void sumBorder(Tile[] around, int position, int colour, int row, int to) {
        long west = bits(around[position - 1], colour)[row] >>> (around[position - 1].width - 1);
        long east = (bits(around[position + 1], colour)[row] & 1) << (around[Tile.CENTRE].width - 1);
        sumRow(to, west, bits(around[position], colour)[row], east);
    }

    /** {@code west} and {@code east} hold the one cell from each neighbouring tile, where the shifted row lacks it. */
    private void sumRow(int to, long west, long centre, long east) {
        long left = centre << 1 | west;
        long right = centre >>> 1 | east;
        ones[to] = left ^ right ^ centre;
        twos[to] = majority(left, right, centre);
    }

    private static long[] bits(Tile tile, int colour) {
        return colour == ANY_COLOUR ? tile.cells.alive : tile.cells.plane(colour);
    }
}
