package petri.store.sqlite;

import java.io.File;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.StorageException;
import petri.error.StorageException.Kind;
import petri.limits.Limits;
import petri.runtime.Threads;
import petri.store.Database;
import petri.store.SqlFailures;

/**
 * SQLite's one writer, which also looks after its disk space. A commit goes to the write-ahead log, and the file can
 * shrink only after the log has been copied into it. So there must always be space for that copy: writes stop just
 * short of a full disk, and a reserve covers a disk that something else has filled. Any thread may call it.
 */
final class SqliteWriter implements Database.Writer, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SqliteWriter.class);

    /** The most that the file may lag behind the log in size, and that one step of shrinking moves. */
    private static final long STEP_BYTES = Limits.MIB;

    private static final long MIN_SPARE_BYTES = Limits.MIB / 2;
    private static final long LONG_REWRITE_BYTES = 64 * Limits.MIB;
    private static final int INCREMENTAL_VACUUM = 2;
    /** Emptying the log waits for readers, and commits wait meanwhile. */
    private static final int READER_WAIT_MILLIS = 50;

    private final Jdbi connection;
    private final File file;
    private final DiskReserve reserve;
    private final Duration patience;
    /** Fair, so that commits get their turn between the steps of shrinking. */
    private final ReentrantLock turn = new ReentrantLock(true);

    private final ScheduledExecutorService timer = Threads.timer("store-shrinker");
    private volatile boolean shrinkDue;
    private boolean shrinkFailing;

    SqliteWriter(Jdbi connection, Path file, DiskReserve reserve, Duration patience) {
        this.connection = connection;
        this.file = file.toFile();
        this.reserve = reserve;
        this.patience = patience;
    }

    /** Takes the reserve, and from now on gives free pages back to the disk. Call it before the first write. */
    void startShrinking() {
        makeShrinkable();
        reserve.take();
        shrinkDue = true;
        var unused = timer.scheduleWithFixedDelay(this::shrink, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    public <T> T write(HandleCallback<T, RuntimeException> transaction) {
        try {
            return inTurn(() -> connection.withHandle(handle -> commitIfItFits(handle, transaction)));
        } catch (StorageException e) {
            // What a failed write has added to the log takes space until the log is emptied.
            if (e.kind() == Kind.FULL) {
                shrinkDue = true;
            }
            throw e;
        }
    }

    @Override
    public <T> T delete(HandleCallback<T, RuntimeException> transaction) {
        return inTurn(() -> {
            shrinkDue = true;
            if (reserve.isDiskNearlyFull()) {
                reserve.release();
            }
            try {
                return SqlFailures.translating(() -> connection.inTransaction(transaction));
            } catch (StorageException e) {
                // A quota does not show in the free space.
                if (SqlFailures.isDamage(e) || !reserve.release()) {
                    throw e;
                }
                return connection.inTransaction(transaction);
            }
        });
    }

    /** Waits for the step of shrinking that is under way. */
    @Override
    public void close() {
        turn.lock();
        try {
            timer.shutdown();
        } finally {
            turn.unlock();
        }
    }

    private <T> T commitIfItFits(Handle handle, HandleCallback<T, RuntimeException> transaction) {
        if (pendingGrowth(handle) > STEP_BYTES) {
            handle.select("PRAGMA wal_checkpoint(PASSIVE)").mapTo(Integer.class).one();
        }
        return handle.inTransaction(same -> {
            T result = transaction.withHandle(handle);
            // New pages take space twice: in the log, and then in the file.
            if (reserve.spareBytes() < MIN_SPARE_BYTES + 2 * pendingGrowth(handle)) {
                throw new StorageException(Kind.FULL, "the disk that holds " + file + " is full", null);
            }
            return result;
        });
    }

    private long pendingGrowth(Handle handle) {
        return Math.max(0, pragma(handle, "page_count") * pragma(handle, "page_size") - file.length());
    }

    /** A new file, or one from release 1, lacks the index of pages that shrinking needs. Only a rewrite adds it. */
    private void makeShrinkable() {
        try {
            inTurn(() -> connection.withHandle(handle -> {
                if (pragma(handle, "auto_vacuum") != INCREMENTAL_VACUUM) {
                    rewrite(handle);
                }
                return true;
            }));
        } catch (StorageException e) {
            LOG.warn("{} cannot shrink until a later start has rewritten it: {}", file, e.getMessage());
        }
    }

    private void rewrite(Handle handle) {
        long used = (pragma(handle, "page_count") - pragma(handle, "freelist_count")) * pragma(handle, "page_size");
        if (reserve.spareBytes() < used) {
            throw new StorageException(Kind.FULL, "that needs " + (used / Limits.MIB + 1) + " MiB of the disk", null);
        }
        if (used > LONG_REWRITE_BYTES) {
            LOG.info("Rewriting {} once, so that it can shrink", file);
        }
        run(handle, "PRAGMA auto_vacuum = INCREMENTAL");
        run(handle, "VACUUM");
        emptyLog(handle);
    }

    private void shrink() {
        try {
            boolean more = shrinkDue;
            while (more) {
                more = inTurn(() -> !timer.isShutdown() && connection.withHandle(this::shrinkOneStep));
            }
            shrinkFailing = false;
        } catch (StorageException e) {
            if (!shrinkFailing) {
                LOG.warn("Cannot shrink {}: {}", file, e.getMessage());
            }
            shrinkFailing = true;
            if (SqlFailures.isDamage(e)) {
                shrinkDue = false;
            }
        }
    }

    /** Returns whether another step can follow at once. */
    private boolean shrinkOneStep(Handle handle) {
        if (!emptyLog(handle)) {
            return false;
        }
        long freePages = pragma(handle, "freelist_count");
        if (freePages > 0) {
            // Half of the free space is left for the pages that point to those that move.
            long bytes = Math.min(STEP_BYTES, file.getUsableSpace() / 2);
            run(handle, "PRAGMA incremental_vacuum(" + Math.max(1, bytes / pragma(handle, "page_size")) + ")");
        }
        if (pragma(handle, "freelist_count") < freePages) {
            return true;
        }
        shrinkDue = !reserve.take();
        return false;
    }

    /** False if a reader, such as a backup, still needs the log. */
    private boolean emptyLog(Handle handle) {
        run(handle, "PRAGMA busy_timeout = " + READER_WAIT_MILLIS);
        // A connection that fails is replaced, so it needs no timeout put back.
        boolean emptied = pragma(handle, "wal_checkpoint(TRUNCATE)") == 0;
        run(handle, "PRAGMA busy_timeout = " + patience.toMillis());
        return emptied;
    }

    private <T> T inTurn(Supplier<T> work) {
        try {
            if (!turn.tryLock(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new StorageException(Kind.UNREACHABLE, "an earlier write to " + file + " has not ended", null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StorageException("the server is stopping", e);
        }
        try {
            return SqlFailures.translating(work);
        } finally {
            turn.unlock();
        }
    }

    private static long pragma(Handle handle, String name) {
        return handle.select("PRAGMA " + name).mapTo(Long.class).one();
    }

    /** A prepared statement would stop at its first row, which for a vacuum is its first page. */
    private static void run(Handle handle, String sql) {
        try (Statement statement = handle.getConnection().createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw SqlFailures.translate(e);
        }
    }
}
