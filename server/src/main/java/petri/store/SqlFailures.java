package petri.store;

import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.function.Supplier;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import petri.error.DamagedDataException;
import petri.error.StorageException;
import petri.error.StorageException.Kind;

/** Turns the failures of both databases into Petri's own. */
public final class SqlFailures {
    private SqlFailures() {}

    public static <T> T translating(Supplier<T> work) {
        try {
            return work.get();
        } catch (JdbiException e) {
            // Jdbi's own message quotes the statement's arguments, which may be a user's text.
            throw e.getCause() == null
                    ? new StorageException(e.getClass().getSimpleName(), e)
                    : translate(e.getCause());
        }
    }

    public static StorageException translate(Throwable failure) {
        return new StorageException(kindOf(failure), String.valueOf(failure.getMessage()), failure);
    }

    public static boolean isDamage(Throwable failure) {
        return failure instanceof StorageException storage && storage.kind() == Kind.DAMAGED;
    }

    /** Damage that was met in one room's rows is that room's. Any other failure stays as it is. */
    static <T> T forRoom(String room, Supplier<T> work) {
        try {
            return work.get();
        } catch (StorageException e) {
            throw isDamage(e) ? damaged(room, e) : e;
        }
    }

    static DamagedDataException damaged(String room, Throwable cause) {
        return DamagedDataException.ofRoom(room, "a page of the database is unreadable", cause);
    }

    private static Kind kindOf(Throwable failure) {
        if (failure instanceof SQLiteException sqlite) {
            return switch (SQLiteErrorCode.getErrorCode(sqlite.getErrorCode())) {
                case SQLITE_FULL -> Kind.FULL;
                case SQLITE_READONLY -> Kind.READ_ONLY;
                case SQLITE_CORRUPT, SQLITE_NOTADB -> Kind.DAMAGED;
                default -> Kind.OTHER;
            };
        }
        if (failure instanceof SQLTransientConnectionException) {
            return Kind.UNREACHABLE;
        }
        // These are PostgreSQL's codes. Classes 08 and 57 are a lost connection and a server that stops or starts.
        String state = failure instanceof SQLException sql ? String.valueOf(sql.getSQLState()) : "";
        return switch (state) {
            case "53100" -> Kind.FULL;
            case "25006" -> Kind.READ_ONLY;
            case "XX001", "XX002" -> Kind.DAMAGED;
            default -> state.startsWith("08") || state.startsWith("57") ? Kind.UNREACHABLE : Kind.OTHER;
        };
    }
}
