package petri.error;

import org.jspecify.annotations.Nullable;

/** The disk or the database failed. Trying again later may work. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StorageException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
