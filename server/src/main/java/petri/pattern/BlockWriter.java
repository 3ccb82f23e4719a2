package petri.pattern;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Cells;

/** Buffers a file's text and passes it on in blocks. It also cleans titles, so that each fits a one-line comment. */
final class BlockWriter {
    private static final int BLOCK = 8192;
    private static final int TITLE_CHARACTERS = 100;

    private final Appendable destination;
    private final StringBuilder block = new StringBuilder();

    BlockWriter(Appendable destination) {
        this.destination = destination;
    }

    /** The text not yet passed on, for appending to. */
    StringBuilder text() {
        return block;
    }

    /** A name as one short line of printable text, or null if nothing is left of it. */
    static @Nullable String title(@Nullable String name) {
        if (name == null) {
            return null;
        }
        StringBuilder title = new StringBuilder();
        name.codePoints()
                .limit(TITLE_CHARACTERS)
                .forEach(c -> title.appendCodePoint(InvalidInputException.isPrintable(c) ? c : ' '));
        String stripped = title.toString().strip();
        return stripped.isEmpty() ? null : stripped;
    }

    void warning(String prefix, @Nullable String warning) {
        if (warning != null) {
            block.append(prefix).append(warning).append('\n');
        }
    }

    void titleLine(String prefix, @Nullable String name) {
        String title = title(name);
        if (title != null) {
            block.append(prefix).append(title).append('\n');
        }
    }

    /** Lets {@code writer} append text for each cell, and passes it on as it grows. */
    void stream(Cells cells, Cells.Visitor writer) throws IOException {
        try {
            cells.forEach((x, y, colour) -> {
                writer.visit(x, y, colour);
                if (block.length() >= BLOCK) {
                    try {
                        flush();
                    } catch (IOException failure) {
                        throw new UncheckedIOException(failure);
                    }
                }
            });
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    void flush() throws IOException {
        destination.append(block);
        block.setLength(0);
    }
}
