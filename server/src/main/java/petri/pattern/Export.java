package petri.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.Rect;
import petri.life.TilePosition;

/** A room's board as a file. A plane's file may be too large to open in a new room, and then says so in a comment. */
public final class Export {
    private static final String TOO_LARGE = "This file is too large to open in a Petri room: ";

    @FunctionalInterface
    private interface Content {
        void write(@Nullable String warning, Appendable out) throws IOException;
    }

    private final Board board;
    private final Content content;

    private Export(Board board, Content content) {
        this.board = board;
        this.content = content;
    }

    public static Export rle(Board board, @Nullable String name, boolean colours) {
        return new Export(board, (warning, out) -> RleWriter.write(board, name, warning, colours, out));
    }

    public static Export plaintext(Board board, @Nullable String name) {
        return new Export(board, (warning, out) -> PlaintextWriter.write(board, name, warning, out));
    }

    /**
     * Writes the file, and returns the warning in it, if it has one.
     *
     * @param bodyBytes the size of the largest file that the server accepts
     * @param planeTiles the most tiles that a plane may have
     */
    public @Nullable String writeTo(Appendable out, int bodyBytes, int planeTiles) throws IOException {
        String warning =
                board.world().bounded() ? null : warning(Math.min(bodyBytes, ReadLimits.MAX_FILE_BYTES), planeTiles);
        content.write(warning, out);
        return warning;
    }

    private @Nullable String warning(int maxBytes, int planeTiles) throws IOException {
        Rect box = board.bounds().orElse(new Rect(0, 0, 0, 0));
        if (Math.max(box.width(), box.height()) > Integer.MAX_VALUE) {
            return TOO_LARGE + String.format(Locale.ROOT, "a side may span %,d cells", Integer.MAX_VALUE);
        }
        long bytes = sizeBytes();
        if (bytes > maxBytes) {
            return TOO_LARGE + String.format(Locale.ROOT, "it has %,d bytes, and the limit is %,d", bytes, maxBytes);
        }
        int tiles = tilesInNewRoom();
        if (tiles > planeTiles) {
            return TOO_LARGE
                    + String.format(
                            Locale.ROOT,
                            "it covers %,d tiles, and a plane may have %,d (--max-plane-tiles)",
                            tiles,
                            planeTiles);
        }
        return null;
    }

    /** A new room has the pattern in its middle, where the same cells may cover up to four times as many tiles. */
    private int tilesInNewRoom() {
        Set<TilePosition> tiles = new HashSet<>();
        board.centredOn(board.world()).forEach((x, y, colour) -> tiles.add(TilePosition.ofCell(x, y)));
        return tiles.size();
    }

    private long sizeBytes() throws IOException {
        ByteCounter counter = new ByteCounter();
        try (Writer out = new OutputStreamWriter(counter, UTF_8)) {
            content.write(null, out);
        }
        return counter.count;
    }

    private static final class ByteCounter extends OutputStream {
        private long count;

        @Override
        public void write(int value) {
            count++;
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            count += length;
        }
    }
}
