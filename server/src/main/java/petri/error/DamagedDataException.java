package petri.error;

import org.jspecify.annotations.Nullable;

/** The stored records of a room or a class cannot be read. They are left as they are. */
public final class DamagedDataException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private DamagedDataException(String owner, String fault, @Nullable Throwable cause) {
        super("The stored data of " + owner + " is damaged: " + fault, cause);
    }

    public static DamagedDataException ofRoom(String id, String fault, @Nullable Throwable cause) {
        return new DamagedDataException("room " + id, fault, cause);
    }

    public static DamagedDataException ofClass(String code, String fault, Throwable cause) {
        return new DamagedDataException("class " + code, fault, cause);
    }
}
