package petri.life;

import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A coarse picture of a board: a byte for each block of {@code scale} by {@code scale} cells, with the block's most
 * common colour in the low four bits and the share alive, from 1 to 15, in the high four.
 *
 * @param blocks the bytes, row by row, in Base64
 * @param bounds the box around the live cells, if there are any
 */
public record Overview(
        int x,
        int y,
        int scale,
        int columns,
        int rows,
        String blocks,
        @Nullable Rect bounds) {
    /** The most blocks on a side of the picture that a page gets. */
    public static final int FULL_SIDE = 256;

    public static Overview of(Board board, int maxSide) {
        Optional<Rect> bounds = board.bounds();
        Rect area = board.world().bounded() ? board.world().area() : bounds.orElse(new Rect(0, 0, 1, 1));
        int shift = 0;
        while (span(area.x(), area.right(), shift) > maxSide || span(area.y(), area.bottom(), shift) > maxSide) {
            shift++;
        }
        Rect blocks = new Rect(
                area.x() >> shift,
                area.y() >> shift,
                span(area.x(), area.right(), shift),
                span(area.y(), area.bottom(), shift));
        return new Overview(
                blocks.x() << shift,
                blocks.y() << shift,
                1 << shift,
                (int) blocks.width(),
                (int) blocks.height(),
                Base64.getEncoder().encodeToString(summarise(board, blocks, shift)),
                bounds.orElse(null));
    }

    private static long span(long start, long end, int shift) {
        return ((end - 1) >> shift) - (start >> shift) + 1;
    }

    private static byte[] summarise(Board board, Rect blocks, int shift) {
        int size = (int) (blocks.width() * blocks.height());
        int[] totals = new int[size];
        int[] most = new int[size];
        int[] counts = new int[size];
        byte[] summary = new byte[size];
        List<Tile> tiles = board.grid().tiles();
        for (int colour : board.population().byColour().keySet()) {
            Arrays.fill(counts, 0);
            for (Tile tile : tiles) {
                tally(tile, colour, blocks, shift, counts);
            }
            for (int i = 0; i < size; i++) {
                totals[i] += counts[i];
                if (counts[i] > most[i]) {
                    most[i] = counts[i];
                    summary[i] = (byte) colour;
                }
            }
        }
        for (int i = 0; i < size; i++) {
            long share = (15L * totals[i] + (1L << 2 * shift) - 1) >> 2 * shift;
            summary[i] = (byte) (summary[i] | share << 4);
        }
        return summary;
    }

    private static void tally(Tile tile, int colour, Rect blocks, int shift, int[] counts) {
        long[] plane = tile.cells.plane(colour);
        int side = Math.min(Tiles.SIDE, 1 << shift);
        for (int y = 0; y < Tiles.SIDE; y++) {
            int blockRow = ((tile.row * Tiles.SIDE + y) >> shift) - blocks.y();
            for (long bits = plane[y]; bits != 0; ) {
                int x = Long.numberOfTrailingZeros(bits) & -side;
                long inBlock = bits & -1L >>> (Tiles.SIDE - side) << x;
                int blockColumn = ((tile.column * Tiles.SIDE + x) >> shift) - blocks.x();
                counts[blockRow * (int) blocks.width() + blockColumn] += Long.bitCount(inBlock);
                bits ^= inBlock;
            }
        }
    }
}
