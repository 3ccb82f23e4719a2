package petri.pattern;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.Rule;
import petri.life.World;

/** Writes RLE that Golly opens under the same rule, on the same grid and in the same place. */
public final class RleWriter {
    private static final int LINE_LENGTH = 70;

    private final StringBuilder text;
    private final Rect box;
    private final Notation notation;
    private int lineLength;
    /** The first position that has been neither written nor added to the open run. */
    private long nextX;

    private long nextY;
    private char runTag;
    private long runLength;

    private RleWriter(StringBuilder text, Rect box, Notation notation) {
        this.notation = notation;
        this.text = text;
        this.box = box;
        this.nextX = box.x();
        this.nextY = box.y();
    }

    public static void write(
            Board board, @Nullable String name, @Nullable String warning, boolean colours, Appendable out)
            throws IOException {
        write(board, name, warning, colours ? Notation.COLOUR_LETTERS : Notation.TWO_STATE, out);
    }

    /** Writes a board that evolved from a pattern, in that pattern's notation if it can express the board. */
    public static void writeLike(Pattern<?> source, Board board, Appendable out) throws IOException {
        if (source.notation() == Notation.IMMIGRATION && board.world().rule().equals(Rule.LIFE)) {
            write(board, source.name(), null, Notation.IMMIGRATION, out);
        } else {
            write(board, source.name(), null, source.coloured(), out);
        }
    }

    private static void write(
            Board board, @Nullable String name, @Nullable String warning, Notation notation, Appendable out)
            throws IOException {
        World world = board.world();
        Rect box = board.bounds().orElse(new Rect(world.width() / 2, world.height() / 2, 0, 0));
        BlockWriter output = new BlockWriter(out);
        StringBuilder text = output.text();
        // Golly's origin is the middle of a bounded grid, and it reads a position only on the first line.
        text.append("#CXRLE Pos=").append(box.x() - world.width() / 2);
        text.append(',').append(box.y() - world.height() / 2).append('\n');
        output.titleLine("#N ", name);
        output.warning("#C ", warning);
        if (notation == Notation.COLOUR_LETTERS) {
            text.append(Notation.COLOUR_KEY).append(" p to w are players 1 to 8, and x is neutral\n");
        }
        text.append("x = ").append(box.width()).append(", y = ").append(box.height());
        text.append(", rule = ").append(notation == Notation.IMMIGRATION ? RuleField.IMMIGRATION : world.rule());
        text.append(RuleField.suffix(world)).append('\n');

        RleWriter writer = new RleWriter(text, box, notation);
        output.stream(board, writer::cell);
        writer.add('!', 1);
        writer.closeRun();
        text.append('\n');
        output.flush();
    }

    private void cell(int x, int y, int colour) {
        if (y > nextY) {
            add('$', y - nextY);
            nextY = y;
            nextX = box.x();
        }
        if (x > nextX) {
            add(notation.letter(Colours.DEAD), x - nextX);
        }
        add(notation.letter(colour), 1);
        nextX = x + 1L;
    }

    private void add(char tag, long count) {
        if (tag != runTag) {
            closeRun();
            runTag = tag;
        }
        runLength += count;
    }

    private void closeRun() {
        if (runLength == 0) {
            return;
        }
        int start = text.length();
        if (runLength > 1) {
            text.append(runLength);
        }
        int length = text.append(runTag).length() - start;
        if (lineLength + length > LINE_LENGTH) {
            text.insert(start, '\n');
            lineLength = 0;
        }
        lineLength += length;
        runLength = 0;
    }
}
