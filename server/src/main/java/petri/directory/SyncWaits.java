package petri.directory;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Lets a request wait for its room to store what it has, within bounds that keep stalled rooms from using up the
 * server's threads. A request that may not wait reads what is stored, which holds all that was acknowledged.
 */
final class SyncWaits {
    private static final long PATIENCE_SECONDS = 3;
    private static final int THREADS = 96;
    /** A request counts until the room answers it, so a room that stays stalled is soon not waited for at all. */
    private static final int UNANSWERED_PER_ROOM = 48;

    private final Semaphore threads = new Semaphore(THREADS);
    private final Map<String, Integer> unanswered = new ConcurrentHashMap<>();

    void await(String room, Supplier<CompletableFuture<?>> sync) {
        if (threads.tryAcquire()) {
            try {
                ask(room, sync)
                        .completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS)
                        .join();
            } finally {
                threads.release();
            }
        }
    }

    private CompletableFuture<?> ask(String room, Supplier<CompletableFuture<?>> sync) {
        CompletableFuture<?> answer = CompletableFuture.completedFuture(null);
        try {
            if (unanswered.merge(room, 1, Integer::sum) <= UNANSWERED_PER_ROOM) {
                answer = sync.get();
            }
            return answer.copy();
        } finally {
            var unused = answer.whenComplete((result, failure) ->
                    unanswered.computeIfPresent(room, (id, count) -> count == 1 ? null : count - 1));
        }
    }
}
