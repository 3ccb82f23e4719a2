package petri.directory;

import java.util.concurrent.CompletableFuture;
import petri.error.Refusal;

/** Where this server serves a room: the room itself, or a relay to the node that owns it. Any thread may call it. */
public interface RoomHandle extends RoomEntrance {
    /** Completes when all that has happened so far is stored. */
    CompletableFuture<Void> sync();

    /** Saves what can be saved, and closes every connection for this reason. */
    void end(Refusal why);

    /** Completes when the room has written its last and let go of everything. */
    CompletableFuture<Void> ended();
}
