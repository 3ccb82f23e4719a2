package petri.pattern;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Topology;
import petri.life.World;

/** Writes RLE that Golly opens under the same rule, on the same grid and in the same place. */
public final class RleWriter {
    /**
     * Marks a coloured file. Golly takes these letters for live cells under any two-state rule, while it would need a
     * rule table to open the capitals of multi-state RLE.
     */
    static final String COLOUR_KEY = "#C Petri colours: p to w are players 1 to 8, and x is neutral";

    static final char FIRST_COLOUR = 'p';
    private static final int LINE_LENGTH = 70;

    private final StringBuilder text;
    private final Rect box;
    private int lineLength;
    /** The first position that has been neither written nor added to the open run. */
    private long nextX;

    private long nextY;
    private char runTag;
    private long runLength;

    private RleWriter(StringBuilder text, Rect box) {
        this.text = text;
        this.box = box;
        this.nextX = box.x();
        this.nextY = box.y();
    }

    public static void write(Board board, @Nullable String name, boolean colours, Appendable out) throws IOException {
        World world = board.world();
        Rect box = board.bounds().orElse(new Rect(world.width() / 2, world.height() / 2, 0, 0));
        Output output = new Output(out);
        StringBuilder text = output.text();
        // Golly's origin is the middle of a bounded grid, and it heeds a position only on the first line.
        text.append("#CXRLE Pos=").append(box.x() - world.width() / 2);
        text.append(',').append(box.y() - world.height() / 2).append('\n');
        output.comment("#N ", name);
        if (colours) {
            text.append(COLOUR_KEY).append('\n');
        }
        text.append("x = ").append(box.width()).append(", y = ").append(box.height());
        text.append(", rule = ").append(world.rule());
        if (world.bounded()) {
            text.append(world.topology() == Topology.TORUS ? ":T" : ":P");
            text.append(world.width()).append(',').append(world.height());
        }
        text.append('\n');

        RleWriter writer = new RleWriter(text, box);
        output.stream(board, (x, y, colour) -> writer.cell(x, y, colours ? (char) (FIRST_COLOUR + colour - 1) : 'o'));
        writer.add('!', 1);
        writer.closeRun();
        text.append('\n');
        output.flush();
    }

    private void cell(int x, int y, char tag) {
        if (y > nextY) {
            add('$', y - nextY);
            nextY = y;
            nextX = box.x();
        }
        if (x > nextX) {
            add('b', x - nextX);
        }
        add(tag, 1);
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
