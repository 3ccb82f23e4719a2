package petri.directory;

import java.util.concurrent.CompletableFuture;
import petri.broadcast.ClientSocket;
import petri.error.Refusal;
import petri.protocol.ClientMessage;
import petri.room.Room;
import petri.room.RoomMessage;
import petri.runtime.NanoClock;
import petri.runtime.Threads;

/** A room that this process plays, as other threads reach it. */
public final class LocalRoom implements RoomHandle {
    private final Room room;
    private final CompletableFuture<Void> ended;

    public LocalRoom(Room room) {
        this(room, room.ended());
    }

    /** {@code ended} completes once the room has ended and what it held has been given back. */
    LocalRoom(Room room, CompletableFuture<Void> ended) {
        this.room = room;
        this.ended = ended;
    }

    public Room room() {
        return room;
    }

    /** The same room, which counts as ended only when this has run too. */
    public LocalRoom endingWith(Runnable cleanUp) {
        return new LocalRoom(room, ended.thenRun(cleanUp));
    }

    /** Starts the room's one tick thread, which sleeps until a turn is due or something is posted. */
    public LocalRoom start(String id, NanoClock clock) {
        Threads.named("room-" + id)
                .newThread(() -> {
                    for (long dueAt = room.turn(); !room.ended().isDone(); dueAt = room.turn()) {
                        room.mailbox().await(dueAt - clock.now());
                    }
                })
                .start();
        return this;
    }

    @Override
    public boolean join(long connection, ClientSocket socket, ClientMessage.Hello hello) {
        return room.mailbox().inbox().join(connection, socket, hello, new RoomMessage.Join(connection, socket, hello));
    }

    @Override
    public void receive(long connection, ClientMessage message) {
        room.mailbox().inbox().receive(connection, message, new RoomMessage.Receive(connection, message));
    }

    @Override
    public void leave(long connection) {
        room.mailbox().inbox().leave(connection, new RoomMessage.Leave(connection));
    }

    @Override
    public CompletableFuture<Void> sync() {
        CompletableFuture<Void> stored = new CompletableFuture<>();
        return room.mailbox().post(new RoomMessage.Sync(stored)) ? stored : room.ended();
    }

    @Override
    public void end(Refusal why) {
        room.end(why);
    }

    @Override
    public CompletableFuture<Void> ended() {
        return ended;
    }
}
