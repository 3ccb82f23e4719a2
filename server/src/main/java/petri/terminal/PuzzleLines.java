package petri.terminal;

import java.util.List;
import org.jline.utils.AttributedStyle;
import petri.game.puzzle.Puzzle;
import petri.game.puzzle.PuzzleStatus;
import petri.terminal.console.Canvas;
import petri.terminal.console.Wrapping;

/** A puzzle above its board: the cells used, and under them the goal or else the verdict. */
record PuzzleLines(PuzzleView view, DisplayOptions display) {
    static final int ROWS = 3;

    private static final String MORE = "... (i shows all)";

    void draw(Canvas canvas, int top) {
        Puzzle puzzle = view.puzzle();
        PuzzleStatus status = view.status();
        canvas.at(0, top)
                .write((puzzle.takesMarks() ? "Marks " : "Cells ")
                        + status.drawing().size())
                .write(puzzle.budget() == null ? "" : "/" + puzzle.budget())
                .write(puzzle.par() == null || puzzle.takesMarks() ? "" : "  Par " + puzzle.par())
                .write(status.best() == null ? "" : "  Best " + status.best())
                .write(view.fault()
                        .map(fault -> fault.generation() == view.generation()
                                ? ""
                                : "  g shows generation " + fault.generation())
                        .orElse(""));
        AttributedStyle style = view.verdict().isEmpty()
                ? AttributedStyle.DEFAULT
                : status.solved() ? AttributedStyle.BOLD : display.warning();
        List<String> rows = Wrapping.rows(
                view.verdict().orElseGet(() -> String.join(" ", status.goals())), canvas.columns(), canvas.columns());
        for (int row = 0; row < Math.min(rows.size(), ROWS - 1); row++) {
            canvas.at(0, top + 1 + row).write(rows.get(row), style);
        }
        if (rows.size() >= ROWS) {
            canvas.at(canvas.columns() - MORE.length(), top + ROWS - 1).write(MORE, style);
        }
    }
}
