package petri.store.postgres;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.InvalidInputException;
import petri.error.StorageException;
import petri.error.StorageException.Kind;
import petri.runtime.Threads;
import petri.store.SqlFailures;

/** Keeps an advisory lock, which ends with its connection, by taking it again whenever that is lost. */
final class PostgresLock implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresLock.class);
    private static final long CHECK_MILLIS = 250;

    private final Supplier<Handle> taker;
    private final ScheduledExecutorService timer = Threads.timer("database-lock");
    private @Nullable Handle holder;
    private volatile @Nullable StorageException loss;

    /** The taker opens a connection that holds the lock, or throws {@link InvalidInputException} if it may not have it. */
    PostgresLock(Supplier<Handle> taker) {
        this.taker = taker;
        holder = taker.get();
        var unused = timer.scheduleWithFixedDelay(this::keep, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    void requireHeld() {
        StorageException why = loss;
        if (why != null) {
            throw new StorageException(why.kind(), String.valueOf(why.getMessage()), why);
        }
    }

    @Override
    public void close() {
        // The timer may be waiting for another server's migration.
        timer.shutdownNow();
        drop();
    }

    /** Closing alone would free the lock only a moment later, which a quick restart could notice. */
    static void release(Handle holder) {
        try (holder) {
            holder.execute("SELECT pg_advisory_unlock_all()");
        } catch (JdbiException e) {
            // A broken connection holds no lock.
        }
    }

    private synchronized void keep() {
        if (timer.isShutdown()) {
            return;
        }
        try {
            Handle held = holder;
            if (held != null) {
                SqlFailures.translating(() -> held.execute("SELECT 1"));
            } else {
                holder = taker.get();
                loss = null;
                LOG.info("This server has its lock on the database again");
            }
        } catch (InvalidInputException e) {
            lose(new StorageException(Kind.TAKEN, e.reason(), e));
        } catch (RuntimeException e) {
            lose(e instanceof StorageException known ? known : SqlFailures.translate(e));
        }
    }

    private void lose(StorageException why) {
        StorageException before = loss;
        loss = why;
        if (before == null || before.kind() != why.kind()) {
            LOG.warn("This server stores nothing until it has its lock on the database again: {}", why.getMessage());
        }
        drop();
    }

    private synchronized void drop() {
        if (holder != null) {
            release(holder);
            holder = null;
        }
    }
}
