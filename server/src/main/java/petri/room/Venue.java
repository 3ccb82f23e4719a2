package petri.room;

import java.util.concurrent.CompletableFuture;
import petri.game.Refusal;
import petri.protocol.ClientMessage;

/** Where this server serves a room: the room itself, or a relay to the node that owns it. Any thread may call it. */
public interface Venue {
    /** False if the venue is ending. The connection's number is unique on this server. */
    boolean join(long connection, Socket socket, ClientMessage.Hello hello);

    /** Waits a little if the inbox is full, and then throws a {@link Refusal}. */
    void receive(long connection, ClientMessage message);

    void leave(long connection);

    /** Completes when all that has happened so far is stored. */
    CompletableFuture<Void> sync();

    /** Saves what can be saved, and closes every connection for this reason. */
    void end(Refusal why);

    /** Completes when the venue has written its last and let go of everything. */
    CompletableFuture<Void> ended();
}
