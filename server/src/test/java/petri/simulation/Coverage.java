package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;

/** What has really happened in any trial, so that a simulation which no longer reaches something fails. */
final class Coverage {
    private final Map<String, Boolean> happened = new HashMap<>();

    /** Whatever is named here must be true at least once. Call it also when it is false. */
    void note(String what, boolean now) {
        happened.merge(what, now, Boolean::logicalOr);
    }

    void checkAllHappened() {
        assertThat(happened.keySet().stream().filter(what -> !happened.get(what)))
                .as("What happened in no trial")
                .isEmpty();
    }
}
