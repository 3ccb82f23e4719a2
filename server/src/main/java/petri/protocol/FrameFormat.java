package petri.protocol;

import java.util.List;
import petri.life.Tile;
import petri.life.TileCells;

/** A way to write frames: a header, then a part for each tile. Parts do not depend on the view, so viewers share them. */
public interface FrameFormat {
    FrameFormat BINARY = new BinaryFrames();
    FrameFormat JSON = new JsonFrames();

    static FrameFormat of(ClientMessage.Frames frames) {
        return frames == ClientMessage.Frames.BINARY ? BINARY : JSON;
    }

    /** What turns {@code before} into the tile's cells; empty if they are the same. */
    byte[] part(Tile tile, TileCells before);

    byte[] join(FrameHeader header, List<byte[]> parts);
}
