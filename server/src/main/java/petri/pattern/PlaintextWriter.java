package petri.pattern;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Rule;

/** Writes a {@code .cells} file: one character for each cell of the bounding box. */
final class PlaintextWriter {
    /** Leaves room for the comments, so that Petri can read back whatever it writes. */
    private static final long MAX_CHARACTERS = ReadLimits.MAX_FILE_BYTES - 1024;

    private final StringBuilder text;
    private final Rect box;
    private long column;
    private long row;

    private PlaintextWriter(StringBuilder text, Rect box) {
        this.text = text;
        this.box = box;
    }

    /** Refuses a bounding box that is too large before it writes anything. */
    static void write(Board board, @Nullable String name, @Nullable String warning, Appendable out) throws IOException {
        Rect box = board.bounds().orElse(new Rect(0, 0, 1, 1));
        if (box.width() + 1 > MAX_CHARACTERS / box.height()) {
            throw new InvalidInputException("The pattern spans " + box.width() + "x" + box.height()
                    + " cells, which is too large for plaintext: export it as RLE");
        }
        BlockWriter output = new BlockWriter(out);
        String title = BlockWriter.title(name);
        // Golly knows the format by its first character, so there is always a comment.
        output.titleLine("!Name: ", title == null ? "Untitled" : title);
        if (!board.world().rule().equals(Rule.LIFE)) {
            output.titleLine("!Rule: ", board.world().rule().toString());
        }
        output.warning("!", warning);
        PlaintextWriter writer = new PlaintextWriter(output.text(), box);
        output.stream(board, (x, y, colour) -> writer.cell(x - box.x(), y - box.y()));
        writer.endRow();
        output.flush();
    }

    private void cell(int x, int y) {
        while (row < y) {
            endRow();
        }
        padTo(x);
        text.append('O');
        column++;
    }

    private void endRow() {
        padTo(box.width());
        text.append('\n');
        column = 0;
        row++;
    }

    private void padTo(long end) {
        for (; column < end; column++) {
            text.append('.');
        }
    }
}
