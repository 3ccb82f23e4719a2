package petri.terminal.dialog;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.terminal.console.Input;

/** Holds the one dialog that may be open. */
public final class Dialogs {
    private @Nullable Dialog open;

    public Optional<Dialog> current() {
        return Optional.ofNullable(open);
    }

    public void open(Dialog dialog) {
        open = dialog;
    }

    /** A dialog that closes may have opened the next. */
    public void press(Input.Key key) {
        Dialog asked = requireNonNull(open);
        open = null;
        if (asked.press(key)) {
            open = asked;
        }
    }
}
