package petri.cluster;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.game.Cause;
import petri.game.Refusal;
import petri.room.Failures;
import petri.room.Locator;
import petri.room.Room;
import petri.room.RoomLoader;
import petri.room.RoomStore;
import petri.room.Rooms;
import petri.room.Services;
import petri.room.StorageException;
import petri.room.Threads;
import petri.room.Venue;
import petri.store.Leases;
import petri.store.ServiceUrl;

/** This server as a member of a cluster. It plays the rooms whose leases it holds, and relays the others. */
public final class Node implements Locator, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Node.class);
    private static final int LOADERS = 4;
    private static final int LOADER_QUEUE = 1024;

    private final Leases leases;
    private final Services services;
    private final RoomLoader loader;
    private final Rooms rooms;
    private final Switchboard switchboard;
    private final Syncs syncs;
    private final Membership membership;
    private final Map<String, OwnedRoom> owned = new ConcurrentHashMap<>();
    private final Set<String> waking = ConcurrentHashMap.newKeySet();
    private final ExecutorService loaders = Threads.pool("loader", LOADERS, LOADER_QUEUE);
    /** Rises whenever this node loses all its leases. */
    private final AtomicLong term = new AtomicLong();

    public Node(Leases leases, ServiceUrl redis, Services services) {
        this.leases = leases;
        this.services = services;
        loader = new RoomLoader(services);
        rooms = new Rooms(this, services);
        switchboard = new Switchboard(redis, leases.self(), services.meters().registry, this::receive);
        syncs = new Syncs(switchboard);
        membership =
                new Membership(leases, switchboard, () -> rooms.isStopping() ? 0 : loader.freePlaces(), this::abdicate);
        services.meters().registry.gaugeMapSize("petri.cluster.rooms.owned", List.of(), owned);
    }

    static Refusal changingHands() {
        return new Refusal(Cause.RESTARTING, "The room is moving to another server");
    }

    public void start() {
        switchboard.start();
        membership.start();
    }

    public Rooms rooms() {
        return rooms;
    }

    /** What this node is cut off from, if anything. */
    public Optional<String> trouble() {
        if (!membership.isCurrent()) {
            return Optional.of("This node cannot reach PostgreSQL");
        }
        return switchboard.isConnected() ? Optional.empty() : Optional.of("This node cannot reach Redis");
    }

    @Override
    public Venue open(String id) {
        RoomStore.StoredRoom stored = services.store().get(id);
        long termBefore = term.get();
        String candidate =
                loader.freePlaces() > 0 ? leases.self() : leases.roomiestPeer().orElse(leases.self());
        String owner = leases.assign(id, candidate).orElseThrow(Node::changingHands);
        if (!owner.equals(leases.self())) {
            return new Relay(stored, owner, switchboard, syncs, services).start();
        }
        OwnedRoom room = own(id);
        if (term.get() != termBefore) {
            room.end(changingHands());
        }
        return room;
    }

    @Override
    public CompletableFuture<Void> syncElsewhere(String id) {
        return leases.ownerOf(id).map(owner -> syncs.ask(owner, id)).orElse(CompletableFuture.completedFuture(null));
    }

    /** If this is lost, the owner finds out at its next write. */
    @Override
    public void reportDeleted(String id) {
        leases.ownerOf(id).ifPresent(owner -> switchboard.send(owner, new Message.Deleted(id)));
    }

    /** The rooms must have been stopped. */
    @Override
    public void close() {
        loaders.shutdownNow();
        membership.close();
        switchboard.close();
    }

    private OwnedRoom own(String id) {
        Room room;
        try {
            room = loader.load(id);
        } catch (RuntimeException | Error e) {
            release(id);
            throw e;
        }
        OwnedRoom held = new OwnedRoom(room, switchboard, services.clock(), () -> release(id));
        owned.put(id, held);
        room.start();
        return held;
    }

    private void release(String id) {
        try {
            leases.release(id);
        } catch (StorageException e) {
            LOG.debug("Room {} stays with this node, and wakes here when it is wanted", id, e);
        }
        owned.remove(id);
    }

    private void abdicate() {
        term.incrementAndGet();
        owned.values().forEach(room -> room.end(changingHands()));
    }

    private Optional<OwnedRoom> findOwned(String id) {
        return Optional.ofNullable(owned.get(id));
    }

    private void receive(String sender, Message message) {
        if (message instanceof Message.Open open) {
            findOwned(open.room()).ifPresentOrElse(room -> room.serve(sender, open.from()), () -> wake(sender, open));
        } else if (message instanceof Message.Sync sync) {
            var unused = findOwned(sync.room())
                    .map(OwnedRoom::sync)
                    .orElse(CompletableFuture.completedFuture(null))
                    .thenRun(() -> switchboard.send(sender, new Message.Synced(sync.ticket())));
        } else if (message instanceof Message.Synced synced) {
            syncs.answered(synced.ticket());
        } else if (message instanceof Message.Deleted deleted) {
            findOwned(deleted.room()).ifPresent(room -> room.end(Rooms.deleted()));
        }
    }

    /** The room is still loading, or a full node has given it to this one. A request that is dropped here is repeated. */
    private void wake(String sender, Message.Open open) {
        if (waking.size() >= LOADER_QUEUE || !waking.add(open.room())) {
            return;
        }
        loaders.execute(() -> {
            try {
                if (!(rooms.venue(open.room()) instanceof OwnedRoom room)) {
                    throw changingHands();
                }
                room.serve(sender, open.from());
            } catch (RuntimeException e) {
                switchboard.send(sender, Message.Closed.of(open.from(), Failures.explain(e)));
            } finally {
                waking.remove(open.room());
            }
        });
    }
}
