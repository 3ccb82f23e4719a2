package petri.directory;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import petri.broadcast.ClientSocket;
import petri.error.Refusal;
import petri.protocol.ClientMessage;
import petri.room.RoomMessage;
import petri.room.mailbox.Inbox;
import petri.runtime.Meters;

/** One life of a room on this server, from before its load. Until the room is there, it keeps what connections send. */
final class RoomSlot implements RoomEntrance {
    private final CompletableFuture<RoomHandle> opened = new CompletableFuture<>();
    private final CompletableFuture<Void> ended =
            opened.thenCompose(RoomHandle::ended).exceptionally(failure -> null);
    private final CompletableFuture<Void> predecessorEnded;
    private final Inbox<RoomMessage> early;
    private final Meters meters;
    /** Set once all that came early has been passed on, so that nothing overtakes it. */
    private volatile @Nullable RoomHandle room;

    RoomSlot(CompletableFuture<Void> predecessorEnded, Meters meters) {
        this.predecessorEnded = predecessorEnded;
        this.meters = meters;
        early = new Inbox<>(meters, () -> {});
    }

    /** Completes when the room's former life has ended, and this one may be loaded. */
    CompletableFuture<Void> predecessorEnded() {
        return predecessorEnded;
    }

    CompletableFuture<RoomHandle> opened() {
        return opened;
    }

    /** Completes when the room has ended, or has failed to load. */
    CompletableFuture<Void> ended() {
        return ended;
    }

    Optional<RoomHandle> room() {
        return Optional.ofNullable(room);
    }

    @Override
    public synchronized boolean join(long connection, ClientSocket socket, ClientMessage.Hello hello) {
        return room != null
                ? room.join(connection, socket, hello)
                : early.join(connection, socket, hello, new RoomMessage.Join(connection, socket, hello));
    }

    @Override
    public synchronized void receive(long connection, ClientMessage message) {
        if (room != null) {
            room.receive(connection, message);
        } else {
            early.receive(connection, message, new RoomMessage.Receive(connection, message));
        }
    }

    @Override
    public synchronized void leave(long connection) {
        if (room != null) {
            room.leave(connection);
        } else {
            early.leave(connection, new RoomMessage.Leave(connection));
        }
    }

    void open(RoomHandle loaded) {
        synchronized (this) {
            drain(message -> pass(message, loaded));
            room = loaded;
        }
        opened.complete(loaded);
    }

    /** Closes every connection that waits. */
    void fail(Refusal why) {
        early.close();
        drain(message -> {
            if (message instanceof RoomMessage.Join join) {
                refuse(join, why);
            }
        });
        opened.completeExceptionally(why);
    }

    private void drain(Consumer<RoomMessage> handler) {
        while (!early.isEmpty()) {
            early.take().ifPresent(handler);
        }
    }

    private void pass(RoomMessage message, RoomHandle loaded) {
        if (message instanceof RoomMessage.Join join) {
            try {
                if (!loaded.join(join.connection(), join.socket(), join.hello())) {
                    refuse(join, RoomRegistry.restarting());
                }
            } catch (Refusal why) {
                refuse(join, why);
            }
        } else if (message instanceof RoomMessage.Receive received) {
            loaded.receive(received.connection(), received.message());
        } else if (message instanceof RoomMessage.Leave leave) {
            loaded.leave(leave.connection());
        }
    }

    private void refuse(RoomMessage.Join join, Refusal why) {
        meters.refused(why.code());
        join.socket().refuse(why);
    }
}
