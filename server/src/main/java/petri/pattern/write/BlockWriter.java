package petri.pattern.write;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import petri.life.Cells;
import petri.pattern.Caption;
import petri.pattern.read.PatternBuilder;

/** Buffers a file's text and passes it on in blocks. */
final class BlockWriter {
    private static final int BLOCK = 8192;

    private final Appendable destination;
    private final StringBuilder block = new StringBuilder();

    BlockWriter(Appendable destination) {
        this.destination = destination;
    }

    /** The text not yet passed on, for appending to. */
    StringBuilder text() {
        return block;
    }

    /** Adds a line, unless there is no text for it. */
    void line(String mark, @Nullable String text) {
        if (text != null) {
            block.append((mark + text).stripTrailing()).append('\n');
        }
    }

    /** Adds a caption as RLE and macrocell files have it. */
    void caption(Caption caption) {
        line("#N ", caption.name());
        line("#O ", caption.author());
        caption.comments().forEach(comment -> comment("#C ", comment));
    }

    /** A comment that would be read as a field, such as "Rule: any", is indented until it is not. */
    void comment(String mark, String text) {
        line(PatternBuilder.isField(mark + text) ? mark + "  " : mark, text);
    }

    /** Lets {@code writer} append text for each cell, and passes it on as it grows. */
    void stream(Cells cells, Cells.Visitor writer) throws IOException {
        try {
            cells.forEach((x, y, colour) -> {
                writer.visit(x, y, colour);
                try {
                    flushIfFull();
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
            });
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
    }

    void flushIfFull() throws IOException {
        if (block.length() >= BLOCK) {
            flush();
        }
    }

    void flush() throws IOException {
        destination.append(block);
        block.setLength(0);
    }
}
