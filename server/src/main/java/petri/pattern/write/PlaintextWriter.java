package petri.pattern.write;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Board;
import petri.life.Rect;
import petri.life.rule.Rule;
import petri.pattern.Caption;
import petri.pattern.read.ReadLimits;

/** Writes a {@code .cells} file: one character for each cell of the bounding box. It has no dying cells. */
public final class PlaintextWriter {
    private final StringBuilder text;
    private final Rect box;
    private long column;
    private long row;

    private PlaintextWriter(StringBuilder text, Rect box) {
        this.text = text;
        this.box = box;
    }

    /** Refuses a bounding box that is too large before it writes anything. */
    public static void write(Board board, Caption caption, @Nullable String warning, Appendable out)
            throws IOException {
        BlockWriter output = new BlockWriter(out);
        // Golly knows the format by its first character, so there is always a comment.
        output.line("!Name: ", requireNonNullElse(caption.name(), "Untitled"));
        output.line("!Author: ", caption.author());
        if (!board.world().rule().equals(Rule.LIFE)) {
            output.line("!Rule: ", board.world().rule().toString());
        }
        // A reader takes one space after the mark as part of it.
        caption.comments().forEach(comment -> output.comment(comment.startsWith(" ") ? "! " : "!", comment));
        output.line("!", warning);

        Rect box = board.live().bounds().orElse(new Rect(0, 0, 1, 1));
        // Petri must be able to read back whatever it writes.
        long room = (long) ReadLimits.MAX_FILE_BYTES - output.text().toString().getBytes(StandardCharsets.UTF_8).length;
        if (box.width() + 1 > room / box.height()) {
            throw new InvalidInputException("The pattern spans " + box.width() + "x" + box.height()
                    + " cells, which is too large for plaintext: export it as RLE");
        }
        PlaintextWriter writer = new PlaintextWriter(output.text(), box);
        output.stream(board.live(), (x, y, value) -> writer.cell(x - box.x(), y - box.y()));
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
