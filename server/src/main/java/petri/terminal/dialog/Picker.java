package petri.terminal.dialog;

import java.util.List;
import java.util.function.Consumer;
import org.jline.utils.AttributedStyle;
import petri.terminal.console.Canvas;
import petri.terminal.console.Input;

/** A list that typing narrows, with one row chosen. */
abstract class Picker<T> implements Dialog {
    private final int maxText;
    private final Consumer<T> picked;
    private String text = "";
    private int chosen;

    Picker(int maxText, Consumer<T> picked) {
        this.maxText = maxText;
        this.picked = picked;
    }

    /** What a text finds, the best first. */
    abstract List<T> search(String wanted);

    abstract String rowOf(T found);

    /** For the latest search. */
    abstract String whyNothingFits();

    final String text() {
        return text;
    }

    @Override
    public boolean press(Input.Key key) {
        List<T> found = search(text);
        if (key.is("Enter") && !found.isEmpty()) {
            picked.accept(found.get(chosen));
            return false;
        }
        if (key.is("Up") || key.is("Down")) {
            chosen = Math.floorMod(chosen + (key.is("Up") ? -1 : 1), Math.max(1, found.size()));
        } else {
            text = key.typedInto(text, maxText);
            chosen = 0;
        }
        return !key.is("Escape");
    }

    @Override
    public boolean takesText() {
        return true;
    }

    @Override
    public void draw(Canvas canvas, int end) {
        canvas.erase(0, end);
        List<T> found = search(text);
        if (found.isEmpty()) {
            drawWrapped(canvas, end, whyNothingFits());
        }
        int first = Math.max(0, Math.min(chosen - end / 2, found.size() - end));
        for (int index = first; index < Math.min(found.size(), first + end); index++) {
            canvas.at(0, index - first)
                    .write(
                            (index == chosen ? "> " : "  ") + rowOf(found.get(index)) + " ",
                            index == chosen ? AttributedStyle.INVERSE : AttributedStyle.DEFAULT);
        }
    }

    private static void drawWrapped(Canvas canvas, int end, String message) {
        int columns = Math.max(1, canvas.columns());
        for (int row = 0; row < end && row * columns < message.length(); row++) {
            canvas.at(0, row).write(message.substring(row * columns));
        }
    }
}
