package petri.cluster;

import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongSupplier;
import petri.game.Refusal;
import petri.protocol.ClientMessage;
import petri.room.Room;
import petri.room.Socket;
import petri.room.Venue;

/** A room that this node holds the lease of. It has ended only when the lease has been given back. */
final class OwnedRoom implements Venue {
    private record RelayName(String node, long end) {}

    private final Room room;
    private final Switchboard switchboard;
    private final LongSupplier clock;
    private final CompletableFuture<Void> released;
    private final Set<RelayName> relays = ConcurrentHashMap.newKeySet();

    OwnedRoom(Room room, Switchboard switchboard, LongSupplier clock, Runnable release) {
        this.room = room;
        this.switchboard = switchboard;
        this.clock = clock;
        this.released = room.ended().thenRun(release);
    }

    /** Starts to feed another node's relay, unless it does already. */
    void serve(String node, long end) {
        RelayName relay = new RelayName(node, end);
        if (relays.add(relay)
                && !new RemoteGallery(room, node, end, switchboard, clock, () -> relays.remove(relay)).attach()) {
            switchboard.send(node, Message.Closed.of(end, Node.changingHands()));
        }
    }

    @Override
    public boolean join(long connection, Socket socket, ClientMessage.Hello hello) {
        return room.join(connection, socket, hello);
    }

    @Override
    public void receive(long connection, ClientMessage message) {
        room.receive(connection, message);
    }

    @Override
    public void leave(long connection) {
        room.leave(connection);
    }

    @Override
    public CompletableFuture<Void> sync() {
        return room.sync();
    }

    @Override
    public void end(Refusal why) {
        room.end(why);
    }

    @Override
    public CompletableFuture<Void> ended() {
        return released;
    }
}
