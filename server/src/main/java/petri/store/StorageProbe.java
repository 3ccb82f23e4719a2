package petri.store;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.StorageException;
import petri.error.StorageException.Kind;
import petri.runtime.Threads;

/**
 * Finds out whether a database can store, by writing to it. Callers share one write a second at most, and there is none
 * while nobody asks. After a failure it keeps trying by itself, and callers do not wait. Any thread may call it.
 */
public final class StorageProbe implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(StorageProbe.class);
    private static final long PAUSE_SECONDS = 1;
    private static final long PATIENCE_SECONDS = 4;

    private final Database database;
    private final ScheduledExecutorService timer = Threads.timer("storage-probe");
    /** Null once a success is too old to count. */
    private @Nullable CompletableFuture<Optional<Kind>> verdict;

    public StorageProbe(Database database) {
        this.database = database;
    }

    /** Why nothing can be stored, if so. */
    public Optional<String> trouble() {
        return verdict().join().map(Kind::description);
    }

    @Override
    public void close() {
        timer.shutdownNow();
    }

    private synchronized CompletableFuture<Optional<Kind>> verdict() {
        if (verdict == null) {
            timer.execute(() -> probe(Optional.empty()));
            verdict = new CompletableFuture<Optional<Kind>>()
                    .completeOnTimeout(Optional.of(Kind.UNREACHABLE), PATIENCE_SECONDS, TimeUnit.SECONDS);
        }
        return verdict;
    }

    private void probe(Optional<Kind> before) {
        Optional<StorageException> failure = tryWriting();
        Optional<Kind> found = failure.map(StorageException::kind);
        if (!found.equals(before) && !timer.isShutdown()) {
            failure.ifPresentOrElse(
                    e -> LOG.warn("Not ready. {}: {}", e.kind().description(), e.getMessage()),
                    () -> LOG.info("The database can be written again"));
        }
        settle(found);
        var unused =
                timer.schedule(found.isEmpty() ? this::forget : () -> probe(found), PAUSE_SECONDS, TimeUnit.SECONDS);
    }

    private synchronized void settle(Optional<Kind> found) {
        verdict().complete(found);
        verdict = CompletableFuture.completedFuture(found);
    }

    private synchronized void forget() {
        verdict = null;
    }

    private Optional<StorageException> tryWriting() {
        if (database.wasJustFull()) {
            return Optional.of(new StorageException(Kind.FULL, "a write has found no space", null));
        }
        // No format is negative, and a random row keeps the nodes of a cluster from waiting for each other.
        int row = ThreadLocalRandom.current().nextInt(Integer.MIN_VALUE, 0);
        try {
            database.write(handle -> handle.execute("INSERT INTO migrations (version) VALUES (?)", row)
                    + handle.execute("DELETE FROM migrations WHERE version = ?", row));
            return Optional.empty();
        } catch (RuntimeException e) {
            return Optional.of(e instanceof StorageException known ? known : SqlFailures.translate(e));
        }
    }
}
