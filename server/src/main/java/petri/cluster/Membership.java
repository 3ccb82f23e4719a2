package petri.cluster;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.StorageException;
import petri.runtime.Threads;
import petri.store.postgres.Leases;

/** Keeps this node's lease alive, and ends the links to nodes that have lost theirs. */
final class Membership implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);
    private static final int RENEWALS_PER_LEASE = 5;
    private static final Duration MAX_RENEWAL_INTERVAL = Duration.ofSeconds(1);

    private final Leases leases;
    private final BusRouter router;
    private final IntSupplier freePlaces;
    private final Runnable onLeaseLost;
    private final ScheduledExecutorService timer = Threads.timer("lease");
    private volatile long renewedAt;
    private volatile boolean failing = true;
    private boolean closed;

    Membership(Leases leases, BusRouter router, IntSupplier freePlaces, Runnable onLeaseLost) {
        this.leases = leases;
        this.router = router;
        this.freePlaces = freePlaces;
        this.onLeaseLost = onLeaseLost;
    }

    void start() {
        leases.register(freePlaces.getAsInt());
        renewedAt = System.nanoTime();
        failing = false;
        long intervalMillis =
                Math.min(MAX_RENEWAL_INTERVAL.toMillis(), leases.length().toMillis() / RENEWALS_PER_LEASE);
        var unused = timer.scheduleWithFixedDelay(this::renew, intervalMillis, intervalMillis, TimeUnit.MILLISECONDS);
    }

    boolean holdsLease() {
        return !failing && System.nanoTime() - renewedAt < leases.length().toNanos();
    }

    @Override
    public synchronized void close() {
        closed = true;
        timer.shutdown();
        try {
            if (holdsLease()) {
                leases.resign();
            }
        } catch (StorageException e) {
            LOG.warn("This node's lease is left to expire: {}", e.getMessage());
        }
    }

    private synchronized void renew() {
        if (closed) {
            return;
        }
        try {
            long began = System.nanoTime();
            if (!leases.renew(freePlaces.getAsInt())) {
                LOG.warn("This node's lease ran out, and its rooms have gone to others");
                onLeaseLost.run();
                leases.register(freePlaces.getAsInt());
            }
            renewedAt = began;
            failing = false;
            endLinksToDeadNodes();
        } catch (RuntimeException e) {
            if (!failing) {
                LOG.warn("Cannot renew this node's lease: {}", e.getMessage());
            }
            failing = true;
        }
    }

    /** The ends are listed first, so that none leads to a node that joined after the live nodes were listed. */
    private void endLinksToDeadNodes() {
        List<BusRouter.LinkEnd> ends = router.ends();
        Set<String> live = Set.copyOf(leases.liveNodes());
        ends.stream().filter(end -> !live.contains(end.peerNode())).forEach(end -> end.end(Node.roomIsMoving()));
    }
}
