package petri.store;

import java.util.concurrent.TimeUnit;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import petri.error.DamagedRoomException;
import petri.error.StorageException;

/**
 * Open connections to a database that has been migrated. Failures come out as {@link StorageException}, except that
 * the calls which name a room report damage as a {@link DamagedRoomException}.
 */
public final class Database implements AutoCloseable {
    private static final long FULL_FOR_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** How one kind of database runs a transaction, which is synced to disk when the call returns. */
    interface Writer {
        <T> T write(HandleCallback<T, RuntimeException> transaction);

        default <T> T delete(HandleCallback<T, RuntimeException> transaction) {
            return write(transaction);
        }
    }

    private final Jdbi readers;
    private final Writer writer;
    private final Runnable closer;
    private volatile long fullUntil = System.nanoTime();

    Database(Jdbi readers, Writer writer, Runnable closer) {
        this.readers = readers;
        this.writer = writer;
        this.closer = closer;
    }

    /** Runs statements that each commit by themselves. */
    <T> T read(HandleCallback<T, RuntimeException> query) {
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

    /** A write that deletes a room. In SQLite it works on a full disk too, and the file shrinks after it. */
    <T> T delete(String room, HandleCallback<T, RuntimeException> transaction) {
        return SqlFailures.forRoom(room, () -> writer.delete(transaction));
    }

    /** Whether a write has lately found no space, which a smaller one may still find. */
    boolean wasJustFull() {
        return System.nanoTime() - fullUntil < 0;
    }

    Database afterClosing(Runnable cleanUp) {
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
