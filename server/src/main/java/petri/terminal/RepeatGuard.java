package petri.terminal;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import petri.terminal.console.Input;

/** Tells a key that has closed something, and is pressed once too often, from one that is meant for its other job. */
final class RepeatGuard {
    private static final Duration PAUSE = Duration.ofSeconds(2);

    private Input.@Nullable Key closer;
    private long pressedNanos;

    void closedBy(Input.Key key) {
        closer = key;
        pressedNanos = System.nanoTime();
    }

    /** Each repeat starts the pause again, so a held key never gets through. Any other key or a click ends it. */
    boolean isRepeat(Input input) {
        long now = System.nanoTime();
        if (!input.equals(closer) || now - pressedNanos >= PAUSE.toNanos()) {
            closer = null;
        }
        pressedNanos = now;
        return closer != null;
    }
}
