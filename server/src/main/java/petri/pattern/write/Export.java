package petri.pattern.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static petri.pattern.ExportWarnings.NO_DYING;
import static petri.pattern.ExportWarnings.TOO_LARGE;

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
import petri.pattern.Caption;
import petri.pattern.read.ReadLimits;

/** A room's board as a file. If a new room could not be made the same from it, the file says so in a comment. */
public final class Export {
    @FunctionalInterface
    private interface Content {
        void write(@Nullable String warning, Appendable out) throws IOException;
    }

    private final Board board;
    private final Content content;
    private final @Nullable String loss;

    private Export(Board board, Content content, @Nullable String loss) {
        this.board = board;
        this.content = content;
        this.loss = loss;
    }

    public static Export rle(Board board, Caption caption, boolean colours) {
        return new Export(board, (warning, out) -> RleWriter.write(board, caption, warning, colours, out), null);
    }

    public static Export plaintext(Board board, Caption caption) {
        return new Export(
                board,
                (warning, out) -> PlaintextWriter.write(board, caption, warning, out),
                board.world().rule().states() > 2 ? NO_DYING : null);
    }

    /**
     * Writes the file, and returns the warning in it, if it has one.
     *
     * @param bodyBytes the size of the largest file that the server accepts
     * @param planeTiles the most tiles that a plane may have
     */
    public @Nullable String writeTo(Appendable out, int bodyBytes, int planeTiles) throws IOException {
        // With a letter for each cell, the largest bounded board fits. Dying cells may take more.
        boolean fits = board.world().bounded() && board.world().rule().states() == 2;
        String tooLarge = fits ? null : whyTooLarge(Math.min(bodyBytes, ReadLimits.MAX_FILE_BYTES), planeTiles);
        String warning = tooLarge != null ? tooLarge : loss;
        content.write(warning, out);
        return warning;
    }

    private @Nullable String whyTooLarge(int maxBytes, int planeTiles) throws IOException {
        Rect box = board.bounds().orElse(new Rect(0, 0, 0, 0));
        if (Math.max(box.width(), box.height()) > Integer.MAX_VALUE) {
            return TOO_LARGE + String.format(Locale.ROOT, "a side may span %,d cells", Integer.MAX_VALUE);
        }
        long bytes = sizeBytes();
        if (bytes > maxBytes) {
            return TOO_LARGE + String.format(Locale.ROOT, "it has %,d bytes, and the limit is %,d", bytes, maxBytes);
        }
        int tiles = board.world().bounded() ? 0 : tilesInNewRoom();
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
