package petri.terminal.dialog;

import petri.terminal.console.Canvas;
import petri.terminal.console.Input;

/** Something that takes the keys for a while. Its prompt replaces the notice, and its keys the help line. */
public interface Dialog {
    /** Returns whether the dialog stays open. */
    boolean press(Input.Key key);

    String prompt();

    String keys();

    /** Whether {@code q} is text here, and so does not quit. */
    default boolean takesText() {
        return false;
    }

    /** May draw over the rows above {@code end}. */
    default void draw(Canvas canvas, int end) {}
}
