package petri.cluster;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongSupplier;
import petri.game.Refusal;
import petri.protocol.Frame;
import petri.protocol.ServerMessage;
import petri.room.Guest;
import petri.room.Outpost;
import petri.room.Room;
import petri.room.Screen;

/** The owner's end of a link: all of another node's viewers, as one audience. Its state belongs to the room's thread. */
final class RemoteGallery implements Outpost, Switchboard.End {
    private final Room room;
    private final String node;
    private final Switchboard switchboard;
    private final LongSupplier clock;
    private final Runnable onClosed;
    private final long id;
    private final Link link;
    private final Set<Long> connections = new HashSet<>();
    private boolean primed;
    private boolean closed;

    RemoteGallery(Room room, String node, long relay, Switchboard switchboard, LongSupplier clock, Runnable onClosed) {
        this.room = room;
        this.node = node;
        this.switchboard = switchboard;
        this.clock = clock;
        this.onClosed = onClosed;
        id = switchboard.nextNumber();
        link = new Link(id, relay, switchboard.courierTo(node), clock.getAsLong());
    }

    /** False if the room is ending. */
    boolean attach() {
        return room.visit(door -> {
            switchboard.plugIn(id, this);
            door.attach(this);
        });
    }

    @Override
    public String peerNode() {
        return node;
    }

    /** It waits in the room's inbox unconfirmed, so a busy room holds the relay back as it does its own clients. */
    @Override
    public void deliver(Message.Packet packet, List<byte[]> frames) {
        room.visit(door -> {
            if (!closed && link.accept(packet, clock.getAsLong())) {
                packet.items().forEach(item -> take(item, door));
            }
        });
    }

    @Override
    public void end(Refusal why) {
        room.visit(door -> {
            connections.forEach(connection -> door.leave(new Guest(this, connection)));
            door.detach(this);
            close(why);
        });
    }

    @Override
    public void admit(long connection, ServerMessage.Welcome welcome) {
        link.add(new Item.Admit(connection, welcome));
    }

    @Override
    public void show(Frame diff) {
        if (primed) {
            link.addFrame(diff.whole());
        }
    }

    @Override
    public void announce(ServerMessage message) {
        link.add(new Item.Announce(message));
    }

    @Override
    public void tell(long connection, ServerMessage message) {
        if (!closed) {
            link.add(new Item.Tell(connection, message));
        }
    }

    @Override
    public void dismiss(long connection, Refusal why) {
        link.add(new Item.Dismiss(connection, why.code(), why.reason()));
    }

    @Override
    public long endTurn(Screen screen, long now) {
        if (!primed) {
            primed = true;
            link.addFrame(screen.snapshot().whole());
        }
        if (link.isBroken(now)) {
            end(Switchboard.linkLost());
        }
        return link.flush(now, () -> List.of(screen.snapshot().whole()));
    }

    /** Answers that have not left are lost with the link; the welcome after the reconnect makes up for them. */
    @Override
    public void close(Refusal why) {
        if (!closed) {
            closed = true;
            switchboard.unplug(id);
            switchboard.send(node, Message.Closed.of(link.peer(), why));
            onClosed.run();
        }
    }

    private void take(Item item, Room.Door door) {
        if (item instanceof Item.Join join) {
            connections.add(join.connection());
            door.enter(new Guest(this, join.connection()), join.hello());
        } else if (item instanceof Item.Say say) {
            door.receive(new Guest(this, say.connection()), say.message());
        } else if (item instanceof Item.Leave leave) {
            connections.remove(leave.connection());
            door.leave(new Guest(this, leave.connection()));
        }
    }
}
