package petri.store.codec;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import petri.life.BoardImage;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.TileCells;
import petri.life.Tiles;

/** The stored forms of boards and lists of cells. */
public final class CellCodec {
    /** A tile's set of colours takes this many bits of a short. Above them is the number of its planes of ages. */
    private static final int COLOUR_BITS = 12;

    /** Set in a listed cell's colour if its age follows. */
    private static final int DYING = 0x80;

    private CellCodec() {}

    public static byte[] pack(BoardImage board) {
        return Zlib.compress(out -> write(board, out));
    }

    public static byte[] pack(CellList cells) {
        return Zlib.compress(out -> write(cells, out));
    }

    public static BoardImage unpackBoard(byte[] packed) throws IOException {
        return readBoard(Zlib.open(packed));
    }

    static CellList unpackCells(byte[] packed) throws IOException {
        return readCells(Zlib.open(packed));
    }

    static void write(BoardImage board, DataOutputStream out) throws IOException {
        byte[] rows = new byte[Tiles.SIDE * Long.BYTES];
        out.writeInt(board.parts().size());
        for (BoardImage.Part part : board.parts()) {
            out.writeInt(part.column());
            out.writeInt(part.row());
            TileCells cells = part.cells();
            out.writeShort(cells.ageBits() << COLOUR_BITS | cells.colours());
            for (int left = cells.colours(); left != 0; left = Colours.rest(left)) {
                int colour = Colours.first(left);
                writePlane(y -> cells.occupiedRow(colour, y), rows, out);
            }
            for (int bit = 0; bit < cells.ageBits(); bit++) {
                int digit = bit;
                writePlane(y -> cells.ageRow(digit, y), rows, out);
            }
        }
    }

    static BoardImage readBoard(DataInputStream in) throws IOException {
        byte[] rows = new byte[Tiles.SIDE * Long.BYTES];
        List<BoardImage.Part> parts = new ArrayList<>();
        for (int count = in.readInt(); count > 0; count--) {
            int column = in.readInt();
            int row = in.readInt();
            Map<Integer, long[]> planes = new HashMap<>();
            int contents = in.readUnsignedShort();
            for (int left = contents & (1 << COLOUR_BITS) - 1; left != 0; left = Colours.rest(left)) {
                planes.put(Colours.first(left), readPlane(rows, in));
            }
            long[][] ages = new long[contents >> COLOUR_BITS][];
            for (int bit = 0; bit < ages.length; bit++) {
                ages[bit] = readPlane(rows, in);
            }
            parts.add(new BoardImage.Part(column, row, TileCells.of(planes, ages)));
        }
        return new BoardImage(List.copyOf(parts));
    }

    /** Each position is given from the one before, which makes small numbers that compress well. */
    static void write(CellList cells, DataOutputStream out) throws IOException {
        out.writeInt(cells.size());
        for (int i = 0; i < cells.size(); i++) {
            out.writeInt(cells.x(i) - (i == 0 ? 0 : cells.x(i - 1)));
            out.writeInt(cells.y(i) - (i == 0 ? 0 : cells.y(i - 1)));
            int age = Cell.age(cells.value(i));
            out.writeByte(cells.colour(i) | (age == 0 ? 0 : DYING));
            if (age != 0) {
                out.writeByte(age);
            }
        }
    }

    static CellList readCells(DataInputStream in) throws IOException {
        CellList.Builder cells = new CellList.Builder();
        int x = 0;
        int y = 0;
        for (int count = in.readInt(); count > 0; count--) {
            x += in.readInt();
            y += in.readInt();
            int colour = in.readUnsignedByte();
            cells.add(x, y, Cell.of(colour & ~DYING, (colour & DYING) == 0 ? 0 : in.readUnsignedByte()));
        }
        return cells.build();
    }

    private static void writePlane(IntToLongFunction plane, byte[] rows, DataOutputStream out) throws IOException {
        ByteBuffer buffer = ByteBuffer.wrap(rows);
        for (int y = 0; y < Tiles.SIDE; y++) {
            buffer.putLong(plane.applyAsLong(y));
        }
        out.write(rows);
    }

    private static long[] readPlane(byte[] rows, DataInputStream in) throws IOException {
        long[] plane = new long[Tiles.SIDE];
        in.readFully(rows);
        ByteBuffer.wrap(rows).asLongBuffer().get(plane);
        return plane;
    }
}
