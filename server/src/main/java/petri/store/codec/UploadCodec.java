package petri.store.codec;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.InflaterInputStream;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.error.StorageException;
import petri.life.CellList;
import petri.life.TilePosition;
import petri.life.TiledCells;
import petri.life.Tiles;
import petri.life.World;
import petri.limits.Limits;

/** The stored form of an upload. It also reads format 1's, which is a list of cells. */
public final class UploadCodec {
    /** This much of the start of a blob is enough for {@link #tileCount}. */
    public static final int HEAD_BYTES = 1024;

    /** Negative, because release 1 began an upload with its number of cells. */
    private static final int FORM = -1;

    /** A million scattered cells would otherwise take a tile each. */
    private static final long LIST_BYTES = 32 * Limits.MIB;

    private UploadCodec() {}

    public static byte[] pack(TiledCells cells) {
        return Zlib.compress(out -> {
            out.writeInt(FORM);
            out.writeInt(cells.parts().size());
            out.writeBoolean(cells.coloured());
            for (TiledCells.Part part : cells.parts()) {
                LongBuffer planes = part.planes();
                ByteBuffer bytes = ByteBuffer.allocate(planes.remaining() * Long.BYTES);
                out.writeInt(part.position().column());
                out.writeInt(part.position().row());
                out.writeByte(planes.remaining() / Tiles.SIDE);
                bytes.asLongBuffer().put(planes);
                out.write(bytes.array());
            }
        });
    }

    public static TiledCells unpack(byte[] packed) {
        try (DataInputStream in = inflate(packed)) {
            if (in.readInt() != FORM) {
                return fromList(CellCodec.unpackCells(packed));
            }
            int count = in.readInt();
            boolean coloured = in.readBoolean();
            List<TiledCells.Part> parts = new ArrayList<>();
            while (parts.size() < count) {
                TilePosition position = new TilePosition(in.readInt(), in.readInt());
                long[] planes = new long[in.readUnsignedByte() * Tiles.SIDE];
                byte[] bytes = new byte[planes.length * Long.BYTES];
                in.readFully(bytes);
                ByteBuffer.wrap(bytes).asLongBuffer().get(planes);
                parts.add(new TiledCells.Part(position, planes));
            }
            // Reaching the end is what verifies the checksum.
            if (in.read() >= 0) {
                throw new IOException("Data follows the last tile");
            }
            return new TiledCells(parts, coloured);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** The number of tiles in an upload that begins with these bytes. Of a list of cells it is the most that is likely. */
    public static int tileCount(byte[] head) {
        try (DataInputStream in = inflate(head)) {
            int first = in.readInt();
            return first == FORM ? in.readInt() : Math.min(first, World.MAX_TILES);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static TiledCells fromList(CellList cells) {
        TiledCells.Builder tiles = new TiledCells.Builder();
        cells.forEach((x, y, colour) -> {
            tiles.add(x, y, colour);
            Refusal.unless(
                    tiles.sizeBytes() <= LIST_BYTES,
                    ErrorCode.TOO_LARGE,
                    "The pattern is spread too widely for any room");
        });
        return tiles.build(IntStream.range(0, cells.size()).anyMatch(index -> cells.colour(index) != 0));
    }

    /** Unlike {@link Zlib#open}, it holds no inflated copy of the whole blob. */
    private static DataInputStream inflate(byte[] packed) {
        return new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(packed)));
    }

    private static StorageException unreadable(IOException cause) {
        return new StorageException("An upload is unreadable", cause);
    }
}
