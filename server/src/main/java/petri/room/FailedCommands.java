package petri.room;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import petri.error.ErrorCode;
import petri.error.Refusal;

/**
 * Counts the commands whose handling threw, and so restarted their room. Their clients send them again, so one that
 * keeps failing is refused in the end. Any thread may call it.
 */
final class FailedCommands {
    private static final int ATTEMPTS = 2;
    private static final int KEPT = 10_000;

    record Key(String room, String player, long id) {}

    private final Cache<Key, Integer> failures =
            Caffeine.newBuilder().maximumSize(KEPT).build();

    void count(Key command) {
        failures.asMap().merge(command, 1, Integer::sum);
    }

    void refuseIfHopeless(Key command) {
        Refusal.unless(
                requireNonNullElse(failures.getIfPresent(command), 0) < ATTEMPTS,
                ErrorCode.INTERNAL_ERROR,
                "The server failed on this command, so it was not applied");
    }
}
