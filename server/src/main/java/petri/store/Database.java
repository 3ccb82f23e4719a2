package petri.store;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import petri.error.DamagedDataException;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.error.StorageException;

/**
 * Open connections to a database that has been migrated. Failures come out as {@link StorageException}, except that
 * the calls which name a room report damage as a {@link DamagedDataException}.
 */
public final class Database implements AutoCloseable {
    private static final long FULL_FOR_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long ALONE_WAIT_SECONDS = 10;

    /** How one kind of database runs a transaction, which is synced to disk when the call returns. */
    public interface Writer {
        <T> T write(HandleCallback<T, RuntimeException> transaction);

        default <T> T delete(HandleCallback<T, RuntimeException> transaction) {
            return write(transaction);
        }

        /** Makes every other transaction that calls this, in any process, wait until this one has ended. */
        default void excludeOthers(Handle handle) {}
    }

    private final Jdbi readers;
    private final Writer writer;
    private final Runnable closer;
    private final ReentrantLock alone = new ReentrantLock(true);
    private volatile long fullUntil = System.nanoTime();

    public Database(Jdbi readers, Writer writer, Runnable closer) {
        this.readers = readers;
        this.writer = writer;
        this.closer = closer;
    }

    /** Runs statements that each commit by themselves. */
    public <T> T read(HandleCallback<T, RuntimeException> query) {
        return SqlFailures.translating(() -> readers.withHandle(query));
    }

    <T> T read(String room, HandleCallback<T, RuntimeException> query) {
        return SqlFailures.forRoom(room, () -> read(query));
    }

    /** Runs one transaction, which is synced to disk when this returns. */
    <T> T write(HandleCallback<T, RuntimeException> transaction) {
        try {
            return writer.write(transaction);
        } catch (StorageException e) {
            if (e.kind() == StorageException.Kind.FULL) {
                fullUntil = System.nanoTime() + FULL_FOR_NANOS;
            }
            throw e;
        }
    }

    <T> T write(String room, HandleCallback<T, RuntimeException> transaction) {
        return SqlFailures.forRoom(room, () -> write(transaction));
    }

    /**
     * Runs a transaction while no other call of this does, on any node. A node's calls queue here first, so that waiting
     * for another node takes only one of the connections that rooms write through.
     */
    <T> T writeAlone(HandleCallback<T, RuntimeException> transaction) {
        try {
            Refusal.unless(
                    alone.tryLock(ALONE_WAIT_SECONDS, TimeUnit.SECONDS),
                    ErrorCode.BUSY,
                    "The server is busy; try again in a moment");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new StorageException("Interrupted while waiting to write", e);
        }
        try {
            return write(handle -> {
                writer.excludeOthers(handle);
                return transaction.withHandle(handle);
            });
        } finally {
            alone.unlock();
        }
    }

    /** A write that deletes. In SQLite it works on a full disk too, and the file shrinks after it. */
    <T> T delete(HandleCallback<T, RuntimeException> transaction) {
        return writer.delete(transaction);
    }

    <T> T delete(String room, HandleCallback<T, RuntimeException> transaction) {
        return SqlFailures.forRoom(room, () -> delete(transaction));
    }

    /** Whether a write has lately found no space, which a smaller one may still find. */
    boolean wasJustFull() {
        return System.nanoTime() - fullUntil < 0;
    }

    public Database afterClosing(Runnable cleanUp) {
        return new Database(readers, writer, () -> {
            closer.run();
            cleanUp.run();
        });
    }

    @Override
    public void close() {
        closer.run();
    }
}
