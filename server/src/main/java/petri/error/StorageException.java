package petri.error;

import org.jspecify.annotations.Nullable;

/** The disk or the database failed. The message is for the log, and the kind's description for anyone. */
public final class StorageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Trying again later may work, except after {@link #DAMAGED}. */
    public enum Kind {
        FULL("The disk is full"),
        READ_ONLY("The database is read-only"),
        DAMAGED("The database is damaged"),
        TAKEN("Another server is using the database"),
        UNREACHABLE("The database does not answer"),
        OTHER("The database cannot be written");

        private final String description;

        Kind(String description) {
            this.description = description;
        }

        public String description() {
            return description;
        }
    }

    private final Kind kind;

    public StorageException(Kind kind, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.kind = kind;
    }

    public StorageException(String message, @Nullable Throwable cause) {
        this(Kind.OTHER, message, cause);
    }

    public Kind kind() {
        return kind;
    }
}
