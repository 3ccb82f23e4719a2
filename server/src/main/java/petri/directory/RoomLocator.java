package petri.directory;

import java.util.concurrent.CompletableFuture;

/** Finds where rooms are played. A server by itself plays them all; a node asks its cluster. */
@FunctionalInterface
public interface RoomLocator {
    /** Loads and starts the room or relay for an id, or throws. */
    RoomHandle open(String id);

    /** {@link RoomHandle#sync()} for a room that has no handle here, but may have one on another node. */
    default CompletableFuture<Void> syncElsewhere(String id) {
        return CompletableFuture.completedFuture(null);
    }

    /** Tells another node that may be playing a room that it has been deleted. */
    default void reportDeleted(String id) {}
}
