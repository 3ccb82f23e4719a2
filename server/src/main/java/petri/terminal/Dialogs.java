package petri.terminal;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds the one dialog that may be open. */
final class Dialogs {
    private @Nullable Dialog open;

    Optional<Dialog> current() {
        return Optional.ofNullable(open);
    }

    void open(Dialog dialog) {
        open = dialog;
    }

    /** A dialog that closes may have opened the next. */
    void press(Input.Key key) {
        Dialog asked = requireNonNull(open);
        open = null;
        if (asked.press(key)) {
            open = asked;
        }
    }
}
