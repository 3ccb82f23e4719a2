package petri.store;

import java.util.function.Supplier;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import petri.error.StorageException;

/** Open connections to a database that has been migrated. Failures come out as {@link StorageException}. */
public final class Database implements AutoCloseable {
    private final Jdbi readers;
    private final Jdbi writers;
    private final Runnable closer;

    Database(Jdbi readers, Jdbi writers, Runnable closer) {
        this.readers = readers;
        this.writers = writers;
        this.closer = closer;
    }

    /** Runs statements that each commit by themselves. */
    <T> T read(HandleCallback<T, RuntimeException> query) {
        return translating(() -> readers.withHandle(query));
    }

    /** Runs one transaction, which is synced to disk when this returns. */
    <T> T write(HandleCallback<T, RuntimeException> transaction) {
        return translating(() -> writers.inTransaction(transaction));
    }

    Database afterClosing(Runnable cleanUp) {
        return new Database(readers, writers, () -> {
            closer.run();
            cleanUp.run();
        });
    }

    @Override
    public void close() {
        closer.run();
    }

    static <T> T translating(Supplier<T> work) {
        try {
            return work.get();
        } catch (JdbiException e) {
            // Jdbi's own message quotes the statement's arguments, which may be a user's text.
            throw new StorageException(
                    e.getCause() == null
                            ? e.getClass().getSimpleName()
                            : String.valueOf(e.getCause().getMessage()),
                    e);
        }
    }
}
