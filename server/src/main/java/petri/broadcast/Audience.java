package petri.broadcast;

import petri.error.Refusal;
import petri.protocol.ServerMessage;

/** A group of connections that a room feeds once, however many they are. Only the room's thread calls it. */
public interface Audience {
    /** Sends the welcome, and from then on frames, starting with a snapshot. */
    void admit(long connection, ServerMessage.Welcome welcome);

    /** The diff is valid only during the call. */
    void show(Frame diff);

    /** Sends a message to everyone admitted. */
    void announce(ServerMessage message);

    void tell(long connection, ServerMessage message);

    void dismiss(long connection, Refusal why);
}
