package petri.store;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.TileCells;
import petri.life.Tiles;

/** The stored forms of boards and lists of cells. */
final class CellCodec {
    private CellCodec() {}

    static byte[] pack(BoardImage board) {
        return Zlib.compress(out -> write(board, out));
    }

    static byte[] pack(CellList cells) {
        return Zlib.compress(out -> write(cells, out));
    }

    static BoardImage unpackBoard(byte[] packed) throws IOException {
        return readBoard(Zlib.open(packed));
    }

    static CellList unpackCells(byte[] packed) throws IOException {
        return readCells(Zlib.open(packed));
    }

    static void write(BoardImage board, DataOutputStream out) throws IOException {
        ByteBuffer rows = ByteBuffer.allocate(Tiles.SIDE * Long.BYTES);
        out.writeInt(board.parts().size());
        for (BoardImage.Part part : board.parts()) {
            out.writeInt(part.column());
            out.writeInt(part.row());
            out.writeShort(part.cells().colours());
            for (int left = part.cells().colours(); left != 0; left = Colours.rest(left)) {
                for (int y = 0; y < Tiles.SIDE; y++) {
                    rows.putLong(y * Long.BYTES, part.cells().colourRow(Colours.first(left), y));
                }
                out.write(rows.array());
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
            for (int left = in.readUnsignedShort(); left != 0; left = Colours.rest(left)) {
                long[] plane = new long[Tiles.SIDE];
                in.readFully(rows);
                ByteBuffer.wrap(rows).asLongBuffer().get(plane);
                planes.put(Colours.first(left), plane);
            }
            parts.add(new BoardImage.Part(column, row, TileCells.of(planes)));
        }
        return new BoardImage(List.copyOf(parts));
    }

    /** Each position is given from the one before, which makes small numbers that compress well. */
    static void write(CellList cells, DataOutputStream out) throws IOException {
        out.writeInt(cells.size());
        for (int i = 0; i < cells.size(); i++) {
            out.writeInt(cells.x(i) - (i == 0 ? 0 : cells.x(i - 1)));
            out.writeInt(cells.y(i) - (i == 0 ? 0 : cells.y(i - 1)));
            out.writeByte(cells.colour(i));
        }
    }

    static CellList readCells(DataInputStream in) throws IOException {
        CellList.Builder cells = new CellList.Builder();
        int x = 0;
        int y = 0;
        for (int count = in.readInt(); count > 0; count--) {
            x += in.readInt();
            y += in.readInt();
            cells.add(x, y, in.readByte());
        }
        return cells.build();
    }
}
