package petri.terminal;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jline.utils.AttributedStyle;
import petri.chat.ChatLine;
import petri.life.Colours;
import petri.terminal.console.Canvas;
import petri.terminal.console.Wrapping;

/** A line of chat as rows of the window. */
record ChatRows(ChatLine line, boolean muted, DisplayOptions display) {
    /** No row of text starts at the margin, so none can pass for another speaker's. */
    private static final String INDENT = "    ";

    /** The speaker and as much of the text as fits in one row. */
    void drawFirst(Canvas.Pen pen) {
        drawSpeaker(pen).write(text());
    }

    /** Draws the line so that it ends just above the row {@code end}, and returns its first row. */
    int drawAbove(Canvas canvas, int end, boolean chosen) {
        int speakerColumns = drawSpeaker(new Canvas(0, 0).at(0, 0)).column() + 2;
        List<String> rows =
                Wrapping.rows(text(), canvas.columns() - speakerColumns, canvas.columns() - INDENT.length());
        int first = end - rows.size();
        canvas.erase(first, end);
        drawSpeaker(canvas.at(0, first).write(chosen ? "> " : "  ", AttributedStyle.BOLD))
                .write(rows.get(0));
        for (int row = 1; row < rows.size(); row++) {
            canvas.at(0, first + row).write(INDENT + rows.get(row));
        }
        return first;
    }

    private Canvas.Pen drawSpeaker(Canvas.Pen pen) {
        if (line.host()) {
            PlayersLine.drawHostMark(pen).write(" ");
        }
        return pen.write(line.team() ? "(team) " : "")
                .write(
                        PlayersLine.shortened(line.name()) + ": ",
                        display.style(requireNonNullElse(line.colour(), Colours.NEUTRAL))
                                .bold());
    }

    private String text() {
        return muted ? "(muted)" : line.text();
    }
}
