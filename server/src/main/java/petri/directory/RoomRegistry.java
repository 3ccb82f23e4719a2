package petri.directory;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.journal.RoomStore;
import petri.runtime.Meters;

/** The rooms that are live on this server. An id has at most one handle, from the start of its loading until it has ended. */
public final class RoomRegistry {
    private static final long PATIENCE_SECONDS = 15;
    private static final long SYNC_SECONDS = 3;
    private static final int JOIN_ATTEMPTS = 4;

    private final Map<String, CompletableFuture<RoomHandle>> handles = new ConcurrentHashMap<>();
    private final RoomLocator locator;
    private final RoomStore store;
    private volatile boolean stopping;

    public RoomRegistry(RoomLocator locator, RoomStore store, Meters meters) {
        this.locator = locator;
        this.store = store;
        meters.registry.gaugeMapSize("petri.rooms", List.of(), handles);
    }

    public static Refusal deleted() {
        return new Refusal(ErrorCode.NO_SUCH_ROOM, "The host has deleted this room");
    }

    /** Wakes the room if it sleeps. */
    public RoomHandle wake(String id) {
        return await(open(id), PATIENCE_SECONDS);
    }

    public ClientConnection.Joiner joinerFor(String id) {
        return (connection, socket, hello) -> {
            for (int attempt = 0; attempt < JOIN_ATTEMPTS; attempt++) {
                CompletableFuture<RoomHandle> opening = open(id);
                RoomHandle room = await(opening, PATIENCE_SECONDS);
                if (room.join(connection, socket, hello)) {
                    return room;
                }
                await(room.ended(), PATIENCE_SECONDS);
                handles.remove(id, opening);
            }
            throw new Refusal(ErrorCode.RESTARTING, "The room is restarting");
        };
    }

    /** The room as it is now: a live one first stores what it has, and a sleeping one sleeps on. */
    public RoomStore.StoredRoom current(String id) {
        // If the room cannot store, what is stored is the truth.
        live(id).map(RoomHandle::sync)
                .orElseGet(() -> locator.syncElsewhere(id))
                .copy()
                .completeOnTimeout(null, SYNC_SECONDS, TimeUnit.SECONDS)
                .join();
        return store.get(id);
    }

    public void delete(String id) {
        store.delete(id);
        live(id).ifPresent(room -> room.end(deleted()));
        locator.reportDeleted(id);
    }

    public boolean isStopping() {
        return stopping;
    }

    /** Saves every room and closes its sockets. */
    public void stop() {
        stopping = true;
        CompletableFuture<?>[] endings = handles.values().stream()
                .map(opening -> opening.thenCompose(room -> {
                    room.end(stoppingRefusal());
                    return room.ended();
                }))
                .toArray(CompletableFuture[]::new);
        CompletableFuture.allOf(endings)
                .exceptionally(failure -> null)
                .completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private Optional<RoomHandle> live(String id) {
        return Optional.ofNullable(handles.get(id))
                .filter(opening -> opening.isDone() && !opening.isCompletedExceptionally())
                .map(CompletableFuture::join);
    }

    private CompletableFuture<RoomHandle> open(String id) {
        CompletableFuture<RoomHandle> opening = new CompletableFuture<>();
        CompletableFuture<RoomHandle> existing = handles.putIfAbsent(id, opening);
        if (existing != null) {
            return existing;
        }
        try {
            if (stopping) {
                throw stoppingRefusal();
            }
            RoomHandle room = locator.open(id);
            var unused = room.ended().thenRun(() -> handles.remove(id, opening));
            opening.complete(room);
        } catch (RuntimeException | Error e) {
            handles.remove(id, opening);
            opening.completeExceptionally(e);
        }
        return opening;
    }

    private static Refusal stoppingRefusal() {
        return new Refusal(ErrorCode.RESTARTING, "The server is restarting");
    }

    private static <T> T await(CompletableFuture<T> future, long seconds) {
        return future.copy().orTimeout(seconds, TimeUnit.SECONDS).join();
    }
}
