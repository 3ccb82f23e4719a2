package petri.room;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import petri.game.Cause;
import petri.game.Refusal;

/** The venues of this server. An id has at most one, from the start of its loading until it has ended. */
public final class Rooms {
    private static final long PATIENCE_SECONDS = 15;
    private static final long SYNC_SECONDS = 3;
    private static final int JOIN_ATTEMPTS = 4;

    private final Map<String, CompletableFuture<Venue>> venues = new ConcurrentHashMap<>();
    private final Locator locator;
    private final Services services;
    private volatile boolean stopping;

    public Rooms(Locator locator, Services services) {
        this.locator = locator;
        this.services = services;
        services.meters().registry.gaugeMapSize("petri.rooms", List.of(), venues);
    }

    public static Refusal deleted() {
        return new Refusal(Cause.NO_SUCH_ROOM, "The host has deleted this room");
    }

    /** Wakes the room if it sleeps. */
    public Venue venue(String id) {
        return await(open(id), PATIENCE_SECONDS);
    }

    public Connection.Entrance entranceTo(String id) {
        return (connection, socket, hello) -> {
            for (int attempt = 0; attempt < JOIN_ATTEMPTS; attempt++) {
                CompletableFuture<Venue> opening = open(id);
                Venue venue = await(opening, PATIENCE_SECONDS);
                if (venue.join(connection, socket, hello)) {
                    return venue;
                }
                await(venue.ended(), PATIENCE_SECONDS);
                venues.remove(id, opening);
            }
            throw new Refusal(Cause.RESTARTING, "The room is restarting");
        };
    }

    /** The room as it is now: a live one first stores what it has, and a sleeping one sleeps on. */
    public RoomStore.StoredRoom current(String id) {
        // If the room cannot store, what is stored is the truth.
        live(id).map(Venue::sync)
                .orElseGet(() -> locator.syncElsewhere(id))
                .copy()
                .completeOnTimeout(null, SYNC_SECONDS, TimeUnit.SECONDS)
                .join();
        return services.store().get(id);
    }

    public void delete(String id) {
        services.store().delete(id);
        live(id).ifPresent(venue -> venue.end(deleted()));
        locator.reportDeleted(id);
    }

    public boolean isStopping() {
        return stopping;
    }

    /** Saves every room and closes its sockets. */
    public void stop() {
        stopping = true;
        CompletableFuture<?>[] endings = venues.values().stream()
                .map(opening -> opening.thenCompose(venue -> {
                    venue.end(stoppingRefusal());
                    return venue.ended();
                }))
                .toArray(CompletableFuture[]::new);
        CompletableFuture.allOf(endings)
                .exceptionally(failure -> null)
                .completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private Optional<Venue> live(String id) {
        return Optional.ofNullable(venues.get(id))
                .filter(opening -> opening.isDone() && !opening.isCompletedExceptionally())
                .map(CompletableFuture::join);
    }

    private CompletableFuture<Venue> open(String id) {
        CompletableFuture<Venue> opening = new CompletableFuture<>();
        CompletableFuture<Venue> existing = venues.putIfAbsent(id, opening);
        if (existing != null) {
            return existing;
        }
        try {
            if (stopping) {
                throw stoppingRefusal();
            }
            Venue venue = locator.open(id);
            var unused = venue.ended().thenRun(() -> venues.remove(id, opening));
            opening.complete(venue);
        } catch (RuntimeException | Error e) {
            venues.remove(id, opening);
            opening.completeExceptionally(e);
        }
        return opening;
    }

    private static Refusal stoppingRefusal() {
        return new Refusal(Cause.RESTARTING, "The server is restarting");
    }

    private static <T> T await(CompletableFuture<T> future, long seconds) {
        return future.copy().orTimeout(seconds, TimeUnit.SECONDS).join();
    }
}
