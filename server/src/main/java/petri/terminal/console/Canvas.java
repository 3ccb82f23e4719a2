package petri.terminal.console;

import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jline.utils.WCWidth;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/** One screenful. All text passes through here, and only what is printable gets in. */
public final class Canvas {
    private static final Glyph BLANK = new Glyph(" ", AttributedStyle.DEFAULT);

    /** A wide character is followed by a glyph without text. */
    private record Glyph(String text, AttributedStyle style) {}

    private final int columns;
    private final int rows;
    private final Glyph[] glyphs;

    public Canvas(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
        this.glyphs = new Glyph[columns * rows];
        Arrays.fill(glyphs, BLANK);
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public static int columnsOf(int codePoint) {
        return Math.max(0, WCWidth.wcwidth(codePoint));
    }

    public Pen at(int column, int row) {
        return new Pen(column, row);
    }

    /** Empties the rows from {@code first} up to but not including {@code end}. */
    public void erase(int first, int end) {
        IntStream.range(Math.max(0, first), Math.min(rows, end))
                .forEach(row -> Arrays.fill(glyphs, row * columns, (row + 1) * columns, BLANK));
    }

    /** The control sequences and text that turn the screen as it was, if that is known, into this one. */
    String changesSince(@Nullable Canvas shown, Function<AttributedString, String> encoder) {
        if (shown == null || shown.columns != columns || shown.rows != rows) {
            return "\033[2J" + changesSince(new Canvas(columns, rows), encoder);
        }
        StringBuilder out = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int start = column;
                while (column < columns && !glyph(column, row).equals(shown.glyph(column, row))) {
                    column++;
                }
                if (column > start) {
                    out.append("\033[")
                            .append(row + 1)
                            .append(';')
                            .append(start + 1)
                            .append('H');
                    out.append(encoder.apply(run(row, start, column)));
                }
            }
        }
        return out.toString();
    }

    private AttributedString run(int row, int start, int end) {
        AttributedStringBuilder run = new AttributedStringBuilder();
        for (int column = start; column < end; column++) {
            run.append(glyph(column, row).text(), glyph(column, row).style());
        }
        return run.toAttributedString();
    }

    private Glyph glyph(int column, int row) {
        return glyphs[row * columns + column];
    }

    /** Writes along a row, and drops what falls outside the canvas. */
    public final class Pen {
        private final int row;
        private int column;
        private int last = -1;

        private Pen(int column, int row) {
            this.column = column;
            this.row = row;
        }

        public int column() {
            return column;
        }

        public Pen write(String text) {
            return write(text, AttributedStyle.DEFAULT);
        }

        public Pen write(String text, AttributedStyle style) {
            text.codePoints().forEach(c -> put(InvalidInputException.isPrintable(c) ? c : '?', style));
            return this;
        }

        private void put(int codePoint, AttributedStyle style) {
            int width = columnsOf(codePoint);
            if (width > 0) {
                boolean fits = row >= 0 && row < rows && column >= 0 && column + width <= columns;
                last = fits ? row * columns + column : -1;
                for (int part = 0; fits && part < width; part++) {
                    glyphs[last + part] = new Glyph(part == 0 ? Character.toString(codePoint) : "", style);
                }
                column += width;
            } else if (last >= 0 && Character.getType(codePoint) == Character.NON_SPACING_MARK) {
                glyphs[last] = new Glyph(glyphs[last].text() + Character.toString(codePoint), style);
            }
        }
    }
}
