package petri.pattern.write;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.Cell;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;
import petri.pattern.Caption;
import petri.pattern.Notation;
import petri.pattern.Pattern;
import petri.pattern.RuleField;
import petri.pattern.read.Runs;

/** Writes RLE that Golly opens under the same rule, on the same grid and in the same place. */
public final class RleWriter {
    private static final int LINE_LENGTH = 70;
    private static final int NEW_ROWS = -1;

    private final StringBuilder text;
    private final Rect box;
    private final Notation notation;
    private int lineLength;
    /** The first position that has been neither written nor added to the open run. */
    private long nextX;

    private long nextY;
    /** The open run is of cells with this value, or of {@link #NEW_ROWS}. */
    private int runValue;

    private long runLength;
    /** The colour that {@link Notation#COLOURED_GENERATIONS} has last chosen. */
    private int colour;

    private RleWriter(StringBuilder text, Rect box, Notation notation) {
        this.notation = notation;
        this.text = text;
        this.box = box;
        this.nextX = box.x();
        this.nextY = box.y();
    }

    public static void write(Board board, Caption caption, @Nullable String warning, boolean colours, Appendable out)
            throws IOException {
        write(board, caption, warning, Notation.of(board.world().rule(), colours), out);
    }

    /** Writes a board that evolved from a pattern, in that pattern's notation if it can express the board. */
    public static void writeLike(Pattern<?> source, Board board, Appendable out) throws IOException {
        write(board, source.caption(), null, source.notationUnder(board.world().rule()), out);
    }

    /** The runs of a board that is not empty, on one line and without colours. Only dying cells need a header before them. */
    public static String briefly(Board board) {
        Rect box = board.bounds().orElseThrow();
        boolean hasDying = board.cellCount() > board.population().total();
        Notation notation = hasDying ? Notation.GENERATIONS : Notation.TWO_STATE;
        StringBuilder text = new StringBuilder();
        RleWriter writer = new RleWriter(text, box, notation);
        board.forEach(writer::cell);
        writer.closeRun();
        return (hasDying ? header(box, board.world(), notation) : "")
                + text.toString().replace("\n", "") + "!";
    }

    private static void write(Board board, Caption caption, @Nullable String warning, Notation notation, Appendable out)
            throws IOException {
        World world = board.world();
        Rect box = board.bounds().orElse(new Rect(world.width() / 2, world.height() / 2, 0, 0));
        BlockWriter output = new BlockWriter(out);
        StringBuilder text = output.text();
        // Golly's origin is the middle of a bounded grid, and it reads a position only on the first line.
        text.append("#CXRLE Pos=").append(box.x() - world.width() / 2);
        text.append(',').append(box.y() - world.height() / 2).append('\n');
        output.caption(caption);
        output.line("#C ", warning);
        if (notation == Notation.COLOUR_LETTERS) {
            output.line(Notation.COLOUR_KEY, " p to w are players 1 to 8, and x is neutral");
        } else if (notation == Notation.COLOURED_GENERATIONS) {
            output.line(Notation.COLOUR_KEY, " c to j choose players 1 to 8, and k neutral");
        }
        text.append(header(box, world, notation));

        RleWriter writer = new RleWriter(text, box, notation);
        output.stream(board, writer::cell);
        writer.closeRun();
        int end = text.length();
        text.append('!');
        writer.wrapBefore(end);
        text.append('\n');
        output.flush();
    }

    private static String header(Rect box, World world, Notation notation) {
        return "x = " + box.width() + ", y = " + box.height() + ", rule = " + RuleField.of(world, notation) + "\n";
    }

    private void cell(int x, int y, int value) {
        if (y > nextY) {
            add(NEW_ROWS, y - nextY);
            nextY = y;
            nextX = box.x();
        }
        if (x > nextX) {
            add(Colours.DEAD, x - nextX);
        }
        add(notation.isColoured() ? value : Cell.of(1, Cell.age(value)), 1);
        nextX = x + 1L;
    }

    private void add(int value, long count) {
        if (value != runValue) {
            closeRun();
            runValue = value;
        }
        runLength += count;
    }

    private void closeRun() {
        if (runLength == 0) {
            return;
        }
        int start = text.length();
        if (notation == Notation.COLOURED_GENERATIONS && runValue > Colours.DEAD && Cell.colour(runValue) != colour) {
            colour = Cell.colour(runValue);
            text.append((char) (Notation.FIRST_CHOICE + colour - 1));
        }
        if (runLength > 1) {
            text.append(runLength);
        }
        if (runValue == NEW_ROWS) {
            text.append('$');
        } else {
            appendState(runValue == Colours.DEAD ? 0 : notation.state(runValue));
        }
        wrapBefore(start);
        runLength = 0;
    }

    private void appendState(int state) {
        if (notation == Notation.TWO_STATE) {
            text.append(state == 0 ? 'b' : 'o');
        } else if (notation == Notation.COLOUR_LETTERS) {
            text.append(state == 0 ? 'b' : (char) ('o' + state));
        } else if (state == 0) {
            text.append('.');
        } else {
            if (state > Runs.CAPITALS) {
                text.append((char) ('o' + (state - 1) / Runs.CAPITALS));
            }
            text.append((char) ('A' + (state - 1) % Runs.CAPITALS));
        }
    }

    /** Starts a new line at {@code start}, if the text from there on would make this one too long. */
    private void wrapBefore(int start) {
        int length = text.length() - start;
        if (lineLength + length > LINE_LENGTH) {
            text.insert(start, '\n');
            lineLength = 0;
        }
        lineLength += length;
    }
}
