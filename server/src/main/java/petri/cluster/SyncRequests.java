package petri.cluster;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** This node's requests that an owner store what it has, so that a read of the store here sees the room's present. */
final class SyncRequests {
    private static final long TIMEOUT_SECONDS = 3;

    private final BusRouter router;
    /** Bounded by the threads that wait for them. */
    private final Map<Long, CompletableFuture<Void>> waiting = new ConcurrentHashMap<>();

    SyncRequests(BusRouter router) {
        this.router = router;
    }

    /** Completes also if the owner cannot be reached: all that was acknowledged is stored in any case. */
    CompletableFuture<Void> request(String owner, String room) {
        if (!router.isConnected()) {
            return CompletableFuture.completedFuture(null);
        }
        long ticket = router.nextNumber();
        CompletableFuture<Void> answer = new CompletableFuture<>();
        waiting.put(ticket, answer);
        router.send(owner, new BusMessage.Sync(room, ticket));
        return answer.completeOnTimeout(null, TIMEOUT_SECONDS, TimeUnit.SECONDS).thenRun(() -> waiting.remove(ticket));
    }

    void answered(long ticket) {
        Optional.ofNullable(waiting.get(ticket)).ifPresent(answer -> answer.complete(null));
    }
}
