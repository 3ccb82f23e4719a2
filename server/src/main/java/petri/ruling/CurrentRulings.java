package petri.ruling;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.StorageException;
import petri.runtime.Threads;

/** This server's copy of the stored rulings. Any thread may read it, and none waits to. */
public final class CurrentRulings implements Supplier<Rulings>, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CurrentRulings.class);

    private final RulingStore store;
    private final ListingPolicy listing;
    private final ScheduledExecutorService timer = Threads.timer("rulings");
    private volatile Rulings rulings;
    private long revision;

    public CurrentRulings(RulingStore store, ListingPolicy listing) {
        this.store = store;
        this.listing = listing;
        revision = store.revision();
        rulings = store.load(listing);
    }

    @Override
    public Rulings get() {
        return rulings;
    }

    /** The revision is read first, so that a change meanwhile is found the next time. */
    public synchronized void refresh() {
        long stored = store.revision();
        if (stored != revision) {
            rulings = store.load(listing);
            revision = stored;
        }
    }

    /** Looks each second for what other nodes have stored. Unlike a message between nodes, that cannot be lost. */
    public void followOtherNodes() {
        Runnable look = () -> {
            try {
                refresh();
            } catch (StorageException e) {
                LOG.debug("The rulings stay as they are until the database is back", e);
            } catch (RuntimeException e) {
                // It would cancel the timer, and this node would hear of no ruling again.
                LOG.warn("Reading the rulings failed", e);
            }
        };
        var unused = timer.scheduleWithFixedDelay(look, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }
}
