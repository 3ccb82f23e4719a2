package petri.cluster;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.directory.LocalRoom;
import petri.directory.RoomHandle;
import petri.directory.RoomLoader;
import petri.directory.RoomLocator;
import petri.directory.RoomRegistry;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.error.StorageException;
import petri.journal.RoomStore;
import petri.limits.BoardMemory;
import petri.limits.Limits;
import petri.runtime.Failures;
import petri.runtime.Meters;
import petri.runtime.NanoClock;
import petri.store.ServiceUrl;
import petri.store.postgres.Leases;

/** This server as a member of a cluster. It plays the rooms whose leases it holds, and relays the others. */
public final class Node implements RoomLocator, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Node.class);

    private final Leases leases;
    private final RoomStore store;
    private final BoardMemory memory;
    private final Limits limits;
    private final Meters meters;
    private final NanoClock clock;
    private final RoomLoader loader;
    private final RoomRegistry rooms;
    private final BusRouter router;
    private final SyncRequests syncs;
    private final Membership membership;
    private final Map<String, OwnedRoom> owned = new ConcurrentHashMap<>();
    private final Set<String> waking = ConcurrentHashMap.newKeySet();
    /** Rises whenever this node loses all its leases. */
    private final AtomicLong leaseLosses = new AtomicLong();

    public Node(
            Leases leases,
            ServiceUrl redis,
            RoomStore store,
            RoomLoader loader,
            BoardMemory memory,
            Limits limits,
            Meters meters,
            NanoClock clock) {
        this.leases = leases;
        this.store = store;
        this.loader = loader;
        this.memory = memory;
        this.limits = limits;
        this.meters = meters;
        this.clock = clock;
        rooms = new RoomRegistry(this, store, meters);
        router = new BusRouter(redis, leases.self(), meters, this::receive);
        syncs = new SyncRequests(router);
        membership =
                new Membership(leases, router, () -> rooms.isStopping() ? 0 : loader.freePlaces(), this::endOwnedRooms);
        meters.gauge("petri.cluster.rooms.owned", "Rooms that this node owns", owned::size);
    }

    static Refusal roomIsMoving() {
        return new Refusal(ErrorCode.RESTARTING, "The room is moving to another server");
    }

    public void start() {
        router.start();
        membership.start();
    }

    public RoomRegistry rooms() {
        return rooms;
    }

    /** Says which service this node cannot reach, if there is one. */
    public Optional<String> trouble() {
        if (!membership.holdsLease()) {
            return Optional.of("This node cannot reach PostgreSQL");
        }
        return router.trouble();
    }

    @Override
    public RoomHandle open(String id) {
        RoomStore.StoredRoom stored = store.get(id);
        long lossesBefore = leaseLosses.get();
        String candidate =
                loader.freePlaces() > 0 ? leases.self() : leases.roomiestPeer().orElse(leases.self());
        String owner = leases.assign(id, candidate).orElseThrow(Node::roomIsMoving);
        if (!owner.equals(leases.self())) {
            return new Relay(stored, owner, router, syncs, memory, limits, meters, clock).start();
        }
        LocalRoom room = loadAsOwner(id);
        if (leaseLosses.get() != lossesBefore) {
            room.end(roomIsMoving());
        }
        return room;
    }

    @Override
    public CompletableFuture<Void> syncElsewhere(String id) {
        return leases.ownerOf(id)
                .map(owner -> syncs.request(owner, id))
                .orElse(CompletableFuture.completedFuture(null));
    }

    /** If the message is lost, the owner finds out at its next write. */
    @Override
    public void reportDeleted(String id) {
        leases.ownerOf(id).ifPresent(owner -> router.send(owner, new BusMessage.Deleted(id)));
    }

    /** The rooms must have been stopped. */
    @Override
    public void close() {
        membership.close();
        router.close();
    }

    /** The room has ended only when its lease has been given back. */
    private LocalRoom loadAsOwner(String id) {
        LocalRoom room;
        try {
            room = loader.load(id).endingWith(() -> release(id));
        } catch (RuntimeException | Error e) {
            release(id);
            throw e;
        }
        owned.put(id, new OwnedRoom(room, router, clock));
        return room.start(id, clock);
    }

    private void release(String id) {
        try {
            leases.release(id);
        } catch (StorageException e) {
            LOG.debug("Room {} stays with this node, and wakes here when it is wanted", id, e);
        }
        owned.remove(id);
    }

    private void endOwnedRooms() {
        leaseLosses.incrementAndGet();
        owned.values().forEach(room -> room.localRoom().end(roomIsMoving()));
    }

    private Optional<OwnedRoom> findOwned(String id) {
        return Optional.ofNullable(owned.get(id));
    }

    private void receive(String sender, BusMessage message) {
        if (message instanceof BusMessage.Open open) {
            findOwned(open.room())
                    .ifPresentOrElse(room -> room.attachRelay(sender, open.from()), () -> wake(sender, open));
        } else if (message instanceof BusMessage.Sync sync) {
            var unused = findOwned(sync.room())
                    .map(room -> room.localRoom().sync())
                    .orElse(CompletableFuture.completedFuture(null))
                    .thenRun(() -> router.send(sender, new BusMessage.Synced(sync.ticket())));
        } else if (message instanceof BusMessage.Synced synced) {
            syncs.answered(synced.ticket());
        } else if (message instanceof BusMessage.Deleted deleted) {
            findOwned(deleted.room()).ifPresent(room -> room.localRoom().end(RoomRegistry.deleted()));
        }
    }

    /** Loads a room that a relay asks for, as when a full node has given it to this one. Relays repeat a dropped request. */
    private void wake(String sender, BusMessage.Open open) {
        if (!waking.add(open.room())) {
            return;
        }
        var unused = rooms.wake(open.room())
                .thenRun(() ->
                        findOwned(open.room()).orElseThrow(Node::roomIsMoving).attachRelay(sender, open.from()))
                .whenComplete((attached, failure) -> {
                    waking.remove(open.room());
                    if (failure != null) {
                        router.send(sender, BusMessage.Closed.of(open.from(), Failures.explain(failure)));
                    }
                });
    }
}
