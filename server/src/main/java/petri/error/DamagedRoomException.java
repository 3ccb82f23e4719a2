package petri.error;

import org.jspecify.annotations.Nullable;

/** A room's stored records cannot be read. They are left as they are. */
public final class DamagedRoomException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public DamagedRoomException(String room, String fault, @Nullable Throwable cause) {
        super("The stored data of room " + room + " is damaged: " + fault, cause);
    }
}
