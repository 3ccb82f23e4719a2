package petri.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.game.Moment;
import petri.life.Board;
import petri.life.Tile;
import petri.life.TileCells;

/**
 * A snapshot or diff of a board, encoded on demand. Each tile is encoded once for each format and each whole frame once
 * for each view, however many viewers ask. It is valid until the board changes or is marked as shown.
 */
public final class Frame {
    /** An encoded frame. A JSON one carries its text too, so that viewers share that as well. */
    @SuppressWarnings("ArrayRecordComponent")
    public record Encoded(byte[] bytes, @Nullable String text) {}

    private record Variant(FrameFormat format, @Nullable Window window, int maxBytes) {}

    /** Past this many of the largest frames, what was encoded is let go, whoever might still have shared it. */
    private static final int KEPT_FRAMES = 4;

    private final Board board;
    private final FrameHeader header;
    private final int maxBytes;
    private final Map<FrameFormat, Map<Tile, byte[]>> parts = new HashMap<>();
    private final Map<Variant, Optional<Encoded>> variants = new HashMap<>();
    private @Nullable List<Tile> tiles;
    private long keptBytes;

    private Frame(Board board, boolean snapshot, long seq, Moment moment, int maxBytes) {
        this.board = board;
        this.header = new FrameHeader(snapshot, seq, moment, board.population(), null);
        this.maxBytes = maxBytes;
    }

    public static Frame snapshot(Board board, long seq, Moment moment, int maxBytes) {
        return new Frame(board, true, seq, moment, maxBytes);
    }

    /** What changed since the board was last marked as shown. */
    public static Frame diff(Board board, long seq, Moment moment, int maxBytes) {
        return new Frame(board, false, seq, moment, maxBytes);
    }

    /** The frame for a view, or for the whole board if there is none. Empty if it would be too large. */
    public Optional<Encoded> encode(FrameFormat format, @Nullable Window window) {
        if (keptBytes > KEPT_FRAMES * (long) maxBytes) {
            parts.clear();
            variants.clear();
            keptBytes = 0;
        }
        return variants.computeIfAbsent(new Variant(format, window, maxBytes), this::assemble);
    }

    /** The whole board in binary, however large, for another node. */
    public byte[] whole() {
        return variants.computeIfAbsent(new Variant(FrameFormat.BINARY, null, Integer.MAX_VALUE), this::assemble)
                .orElseThrow()
                .bytes();
    }

    private Optional<Encoded> assemble(Variant variant) {
        if (tiles == null) {
            tiles = header.snapshot() ? board.tiles() : board.unshownTiles();
        }
        Window window = variant.window();
        FrameFormat format = variant.format();
        Map<Tile, byte[]> known = parts.computeIfAbsent(format, key -> new HashMap<>());
        List<byte[]> chosen = new ArrayList<>();
        long size = 0;
        for (Tile tile : window == null ? tiles : window.select(board, tiles)) {
            byte[] part = known.computeIfAbsent(
                    tile, key -> format.part(tile, header.snapshot() ? TileCells.NONE : tile.shown()));
            size += part.length;
            keptBytes += part.length;
            if (size > variant.maxBytes()) {
                return Optional.empty();
            }
            if (part.length > 0) {
                chosen.add(part);
            }
        }
        byte[] bytes = format.join(header.withView(window == null ? null : window.area()), chosen);
        return bytes.length > variant.maxBytes()
                ? Optional.empty()
                : Optional.of(new Encoded(bytes, format == FrameFormat.JSON ? new String(bytes, UTF_8) : null));
    }
}
