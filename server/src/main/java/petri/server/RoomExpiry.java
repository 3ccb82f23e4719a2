package petri.server;

import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.StorageException;
import petri.journal.RoomStore;
import petri.runtime.Threads;

/** Deletes, once an hour, the rooms that nobody has used for a time. */
final class RoomExpiry implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RoomExpiry.class);

    private final ScheduledExecutorService timer = Threads.timer("expiry");

    RoomExpiry(RoomStore store, Duration unusedFor) {
        var unused = timer.scheduleWithFixedDelay(() -> expire(store, unusedFor), 0, 1, TimeUnit.HOURS);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private static void expire(RoomStore store, Duration unusedFor) {
        try {
            store.deleteUnusedFor(unusedFor).forEach(id -> LOG.info("Room {} has expired", id));
        } catch (StorageException e) {
            LOG.warn("Expiring rooms failed: {}", e.getMessage());
        }
    }
}
