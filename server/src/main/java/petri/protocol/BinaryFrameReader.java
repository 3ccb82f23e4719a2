package petri.protocol;

import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.stream.IntStream;
import petri.game.Moment;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.Colours;
import petri.life.Population;
import petri.life.Rect;
import petri.life.TileCells;
import petri.life.Tiles;

/** Reads one binary frame: first its header, then its patches into a board. */
public final class BinaryFrameReader {
    private final ByteBuffer in;

    public BinaryFrameReader(ByteBuffer frame) {
        this.in = frame;
    }

    /** Empty for a kind from a later release, which clients skip. */
    public Optional<FrameHeader> readHeader() {
        int kind = nextByte();
        if (kind < BinaryFrames.SNAPSHOT || kind > BinaryFrames.SNAPSHOT_WITH_VIEW) {
            return Optional.empty();
        }
        long seq = varint();
        Moment moment = new Moment(varint(), varint());
        int[] counts = new int[Colours.VALUES];
        for (int left = (int) varint() << 1; left != 0; left = Colours.rest(left)) {
            counts[Colours.first(left)] = (int) varint();
        }
        Rect view = kind == BinaryFrames.SNAPSHOT_WITH_VIEW ? new Rect(zigzag(), zigzag(), varint(), varint()) : null;
        return Optional.of(new FrameHeader(kind != BinaryFrames.DIFF, seq, moment, Population.of(counts), view));
    }

    public void applyTo(Board board, FrameHeader header) {
        if (header.snapshot()) {
            board.load(BoardImage.EMPTY);
        }
        while (in.hasRemaining()) {
            applyPatch(board);
        }
        board.dropEmptyTiles();
    }

    private void applyPatch(Board board) {
        int column = zigzag();
        int row = zigzag();
        long[] flips = readFlips();
        int palette = (int) varint() << 1;
        int[] colours = IntStream.range(0, Colours.VALUES)
                .filter(colour -> (palette >> colour & 1) != 0)
                .toArray();
        int width = BinaryFrames.bitsPerBirth(palette);
        TileCells before = board.cellsAt(column, row);
        long[] born = new long[colours.length];
        int pending = 0;
        int pendingBits = 0;
        for (int y = 0; y < Tiles.SIDE; y++) {
            long alive = before.aliveRow(y);
            for (long births = flips[y] & ~alive; births != 0; births &= births - 1) {
                if (pendingBits < width) {
                    pending |= nextByte() << pendingBits;
                    pendingBits += Byte.SIZE;
                }
                born[pending & ((1 << width) - 1)] |= Long.lowestOneBit(births);
                pending >>>= width;
                pendingBits -= width;
            }
            board.paint(column, row * Tiles.SIDE + y, flips[y] & alive, Colours.DEAD);
            for (int index = 0; index < colours.length; index++) {
                board.paint(column, row * Tiles.SIDE + y, born[index], colours[index]);
                born[index] = 0;
            }
        }
    }

    private long[] readFlips() {
        long[] flips = new long[Tiles.SIDE];
        for (int bands = nextByte(); bands != 0; bands &= bands - 1) {
            int top = Integer.numberOfTrailingZeros(bands) * BinaryFrames.BLOCK;
            for (int blocks = nextByte(); blocks != 0; blocks &= blocks - 1) {
                int left = Integer.numberOfTrailingZeros(blocks) * BinaryFrames.BLOCK;
                for (int rows = nextByte(); rows != 0; rows &= rows - 1) {
                    flips[top + Integer.numberOfTrailingZeros(rows)] |= (long) nextByte() << left;
                }
            }
        }
        return flips;
    }

    private int zigzag() {
        long value = varint();
        return (int) ((value >>> 1) ^ -(value & 1));
    }

    private long varint() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = nextByte();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                break;
            }
        }
        return value;
    }

    private int nextByte() {
        return in.get() & 0xFF;
    }
}
