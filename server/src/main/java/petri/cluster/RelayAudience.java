package petri.cluster;

import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import petri.broadcast.Frame;
import petri.broadcast.FrameSource;
import petri.error.Refusal;
import petri.protocol.ServerMessage;
import petri.room.Greeting;
import petri.room.RemoteAudience;
import petri.room.RoomMessage;
import petri.room.mailbox.Mailbox;
import petri.room.session.ConnectionRef;
import petri.runtime.NanoClock;

/** The owner's end of a link: all of another node's viewers, as one audience. Its state belongs to the room's thread. */
final class RelayAudience implements RemoteAudience, BusRouter.LinkEnd {
    private final Mailbox<RoomMessage> mailbox;
    private final String node;
    private final BusRouter router;
    private final NanoClock clock;
    private final Runnable onClosed;
    private final long id;
    private final NodeLink link;
    /** Each has a {@link RoomMessage.RemotePacket} in the room's mailbox. The link's window bounds them. */
    private final Queue<BusMessage.Packet> arrived = new ConcurrentLinkedQueue<>();

    private Set<String> referred = Set.of();
    private int ownSpectators;
    private boolean sentSnapshot;
    private boolean closed;

    RelayAudience(
            Mailbox<RoomMessage> mailbox,
            String node,
            long relay,
            BusRouter router,
            NanoClock clock,
            Runnable onClosed) {
        this.mailbox = mailbox;
        this.node = node;
        this.router = router;
        this.clock = clock;
        this.onClosed = onClosed;
        id = router.nextNumber();
        link = new NodeLink(id, relay, router.senderTo(node), clock.now());
    }

    void attach() {
        router.register(id, this);
        if (!mailbox.post(new RoomMessage.Attach(this))) {
            close(Node.roomIsMoving());
        }
    }

    @Override
    public String peerNode() {
        return node;
    }

    /** A packet is confirmed only once the room has read it, so a busy room slows the relay as it does its own clients. */
    @Override
    public void deliver(BusMessage.Packet packet, List<byte[]> frames) {
        arrived.add(packet);
        mailbox.post(new RoomMessage.RemotePacket(this));
    }

    @Override
    public List<RoomMessage> readPacket() {
        BusMessage.Packet packet = arrived.remove();
        return !closed && link.accept(packet, clock.now())
                ? packet.items().stream().flatMap(item -> read(item).stream()).toList()
                : List.of();
    }

    @Override
    public void end(Refusal why) {
        mailbox.post(new RoomMessage.Detach(this, why));
    }

    @Override
    public void admit(long connection, ServerMessage.Welcome welcome) {
        link.add(new LinkItem.Admit(connection, welcome));
    }

    @Override
    public void greet(Greeting greeting) {
        link.add(new LinkItem.Greet(greeting));
    }

    @Override
    public void refer(Set<String> idsAndKeyHashes) {
        if (!referred.equals(idsAndKeyHashes)) {
            referred = idsAndKeyHashes;
            link.add(new LinkItem.Refer(referred));
        }
    }

    @Override
    public int ownSpectators() {
        return ownSpectators;
    }

    @Override
    public void show(Frame diff) {
        if (sentSnapshot) {
            link.addFrame(diff.lockstep());
        }
    }

    @Override
    public void announce(ServerMessage message) {
        link.add(new LinkItem.Announce(message));
    }

    @Override
    public void tell(long connection, ServerMessage message) {
        if (!closed) {
            link.add(new LinkItem.Tell(connection, message));
        }
    }

    @Override
    public void dismiss(long connection, Refusal why) {
        link.add(new LinkItem.Dismiss(connection, why.code(), why.reason()));
    }

    @Override
    public long flush(FrameSource frames, long now) {
        if (!sentSnapshot) {
            sentSnapshot = true;
            link.addFrame(frames.snapshot().whole());
        }
        if (link.isBroken(now)) {
            end(BusRouter.linkLost());
        }
        return link.flush(now, () -> List.of(frames.snapshot().whole()));
    }

    /** Answers that have not left are lost with the link; the welcome after the reconnect makes up for them. */
    @Override
    public void close(Refusal why) {
        if (!closed) {
            closed = true;
            router.unregister(id);
            router.send(node, BusMessage.Closed.of(link.peer(), why));
            onClosed.run();
        }
    }

    private Optional<RoomMessage> read(LinkItem item) {
        if (item instanceof LinkItem.Watching watching) {
            ownSpectators = watching.spectators();
            return Optional.empty();
        }
        return Optional.of(toRoomMessage(item));
    }

    private RoomMessage toRoomMessage(LinkItem item) {
        if (item instanceof LinkItem.Join join) {
            return new RoomMessage.RemoteJoin(new ConnectionRef(this, join.connection()), join.address(), join.hello());
        } else if (item instanceof LinkItem.HandOver handOver) {
            return new RoomMessage.HandOver(
                    new ConnectionRef(this, handOver.connection()), handOver.address(), handOver.spectator());
        } else if (item instanceof LinkItem.Receive received) {
            return new RoomMessage.RemoteReceive(new ConnectionRef(this, received.connection()), received.message());
        }
        return new RoomMessage.RemoteLeave(new ConnectionRef(this, ((LinkItem.Leave) item).connection()));
    }
}
