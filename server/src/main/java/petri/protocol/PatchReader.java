package petri.protocol;

import java.util.stream.IntStream;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.Colours;
import petri.life.TileCells;
import petri.life.Tiles;
import petri.life.rule.Rule;

/** Applies the patches of a binary message to a board. */
final class PatchReader {
    private PatchReader() {}

    /** Reads to the end. */
    static void applyAll(ByteReader in, Board board) {
        while (in.hasMore()) {
            int column = in.zigzag();
            int row = in.zigzag();
            int bands = in.nextByte();
            if (bands != BinaryFrames.AGE_PATCH) {
                applyFlips(in, board, column, row, readBitmap(in, bands));
                continue;
            }
            int digits = in.nextByte();
            if (digits == RulePatch.MARK) {
                board.setRule(RulePatch.read(in));
            } else {
                applyAges(in, board, column, row, digits);
            }
        }
        board.dropEmptyTiles();
    }

    private static void applyFlips(ByteReader in, Board board, int column, int row, long[] flips) {
        int palette = (int) in.varint() << 1;
        int[] colours = IntStream.range(0, Colours.VALUES)
                .filter(colour -> (palette >> colour & 1) != 0)
                .toArray();
        int width = BinaryFrames.bitsPerBirth(palette);
        TileCells before = board.cellsAt(column, row);
        long[] born = new long[colours.length];
        int pending = 0;
        int pendingBits = 0;
        for (int y = 0; y < Tiles.SIDE; y++) {
            long occupied = before.occupiedRow(y);
            for (long births = flips[y] & ~occupied; births != 0; births &= births - 1) {
                if (pendingBits < width) {
                    pending |= in.nextByte() << pendingBits;
                    pendingBits += Byte.SIZE;
                }
                born[pending & ((1 << width) - 1)] |= Long.lowestOneBit(births);
                pending >>>= width;
                pendingBits -= width;
            }
            board.paint(column, row * Tiles.SIDE + y, flips[y] & occupied, Colours.DEAD);
            for (int index = 0; index < colours.length; index++) {
                board.paint(column, row * Tiles.SIDE + y, born[index], colours[index]);
                born[index] = 0;
            }
        }
    }

    private static void applyAges(ByteReader in, Board board, int column, int row, int digits) {
        TileCells before = board.cellsAt(column, row);
        long[][] ages = new long[Math.max(before.ageBits(), Rule.bitsOfAge(digits))][];
        for (int bit = 0; bit < ages.length; bit++) {
            ages[bit] = readBitmap(in, (digits >> bit & 1) == 0 ? 0 : in.nextByte());
            for (int y = 0; y < Tiles.SIDE; y++) {
                ages[bit][y] ^= before.ageRow(bit, y);
            }
        }
        board.paint(new BoardImage.Part(column, row, before.withAges(ages)));
    }

    private static long[] readBitmap(ByteReader in, int bands) {
        long[] flips = new long[Tiles.SIDE];
        for (; bands != 0; bands &= bands - 1) {
            int top = Integer.numberOfTrailingZeros(bands) * BinaryFrames.BLOCK;
            for (int blocks = in.nextByte(); blocks != 0; blocks &= blocks - 1) {
                int left = Integer.numberOfTrailingZeros(blocks) * BinaryFrames.BLOCK;
                for (int rows = in.nextByte(); rows != 0; rows &= rows - 1) {
                    flips[top + Integer.numberOfTrailingZeros(rows)] |= (long) in.nextByte() << left;
                }
            }
        }
        return flips;
    }
}
