package petri.room;

import java.util.concurrent.CompletableFuture;

/** Finds where rooms are played. A server by itself plays them all; a node asks its cluster. */
@FunctionalInterface
public interface Locator {
    /** Loads and starts the venue for an id, or throws. */
    Venue open(String id);

    /** {@link Venue#sync()} for a room that has no venue here, but may have one on another node. */
    default CompletableFuture<Void> syncElsewhere(String id) {
        return CompletableFuture.completedFuture(null);
    }

    /** Tells another node that may be playing a room that it has been deleted. */
    default void reportDeleted(String id) {}
}
