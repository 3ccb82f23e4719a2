package petri.directory;

import java.util.concurrent.CompletableFuture;
import petri.broadcast.ClientSocket;
import petri.error.Refusal;
import petri.protocol.ClientMessage;

/** Where this server serves a room: the room itself, or a relay to the node that owns it. Any thread may call it. */
public interface RoomHandle {
    /** False if the room is ending. The connection's number is unique on this server. */
    boolean join(long connection, ClientSocket socket, ClientMessage.Hello hello);

    /** Waits a little if the inbox is full, and then throws a {@link Refusal}. */
    void receive(long connection, ClientMessage message);

    void leave(long connection);

    /** Completes when all that has happened so far is stored. */
    CompletableFuture<Void> sync();

    /** Saves what can be saved, and closes every connection for this reason. */
    void end(Refusal why);

    /** Completes when the room has written its last and let go of everything. */
    CompletableFuture<Void> ended();
}
