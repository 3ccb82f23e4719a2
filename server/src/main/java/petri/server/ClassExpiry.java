package petri.server;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.classroom.Classes;
import petri.error.DamagedDataException;
import petri.error.StorageException;
import petri.runtime.Threads;

/** Deletes, once an hour, the classes that nobody has used for a time. */
final class ClassExpiry implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ClassExpiry.class);

    private final ScheduledExecutorService timer = Threads.timer("class-expiry");

    ClassExpiry(Classes classes) {
        var unused = timer.scheduleWithFixedDelay(() -> expire(classes), 0, 1, TimeUnit.HOURS);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private void expire(Classes classes) {
        try {
            classes.tidy();
        } catch (StorageException | DamagedDataException e) {
            if (!timer.isShutdown()) {
                LOG.warn("Expiring classes failed: {}", e.getMessage());
            }
        }
    }
}
