package petri.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.AttributedStyle;
import petri.terminal.console.Canvas;
import petri.terminal.console.Input;
import petri.terminal.console.Wrapping;
import petri.terminal.dialog.Dialog;

/** All of a puzzle's words, with its hints one at a time, and the keys and signs that only a puzzle has. */
final class TaskDialog implements Dialog {
    private static final String LEGEND = """
            Enter checks your answer, x resets the board, and g goes to a failure.
            : draw here   , the goal's zone   o its pattern   O @ your marks   ! at fault""";

    private final RoomModel model;
    private int hintsShown;
    private int firstRow;

    TaskDialog(RoomModel model) {
        this.model = model;
    }

    @Override
    public boolean press(Input.Key key) {
        switch (key.name()) {
            case "h" -> {
                hintsShown = Math.min(hintsShown + 1, hints().size());
                firstRow = Integer.MAX_VALUE;
            }
            case "Up" -> firstRow--;
            case "Down" -> firstRow++;
            default -> {
                firstRow = 0;
                return false;
            }
        }
        return true;
    }

    @Override
    public String prompt() {
        return "";
    }

    @Override
    public String keys() {
        return (hintsShown < hints().size() ? "h hint  " : "")
                + "Up, Down scroll  any other key goes to the board  F1 quit";
    }

    @Override
    public void draw(Canvas canvas, int end) {
        canvas.erase(0, end);
        canvas.at(0, 0).write(model.task().orElseThrow().title(), AttributedStyle.BOLD);
        List<String> rows = text().lines()
                .flatMap(line -> line.isEmpty()
                        ? Stream.of("")
                        : Wrapping.rows(line, canvas.columns(), canvas.columns()).stream())
                .toList();
        int top = 2;
        firstRow = Math.max(0, Math.min(firstRow, rows.size() - (end - top)));
        for (int row = top; row < end && firstRow + row - top < rows.size(); row++) {
            canvas.at(0, row).write(rows.get(firstRow + row - top));
        }
    }

    private String text() {
        List<String> paragraphs =
                new ArrayList<>(List.of(model.task().orElseThrow().text()));
        model.puzzle().ifPresent(view -> {
            paragraphs.add("Goal: " + String.join(" ", view.status().goals()));
            view.verdict().ifPresent(paragraphs::add);
        });
        paragraphs.add(LEGEND);
        hints().stream().limit(hintsShown).forEach(hint -> paragraphs.add("Hint: " + hint));
        return String.join("\n\n", paragraphs).strip();
    }

    private List<String> hints() {
        return model.task().orElseThrow().hints();
    }
}
