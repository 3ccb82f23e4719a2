package petri.cluster;

import static java.util.Objects.requireNonNullElse;

import java.security.SecureRandom;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import petri.broadcast.ClientSocket;
import petri.directory.RoomHandle;
import petri.error.Refusal;
import petri.journal.RoomStore;
import petri.limits.BoardMemory;
import petri.limits.Costs;
import petri.limits.Limits;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.room.mailbox.Mailbox;
import petri.room.session.SpectatorTokens;
import petri.runtime.Failures;
import petri.runtime.Meters;
import petri.runtime.NanoClock;
import petri.runtime.Threads;

/**
 * A room that another node owns, as this node serves it: commands go up the link, and each frame comes down once.
 * Other threads only post to its mailbox; all its state belongs to its own thread.
 */
final class Relay implements RoomHandle, BusRouter.LinkEnd {
    private static final long CUT_OFF_NANOS = TimeUnit.SECONDS.toNanos(3);
    /** A relay stays this long after its last connection, so that reloading a page does not start a new one. */
    private static final long LINGER_NANOS = TimeUnit.SECONDS.toNanos(3);
    /** Past this, packets are dropped, and the resend skips to the present. */
    private static final int WAITING_PACKETS = 64;

    /** What one turn reads becomes one packet, which must stay far below what the link may keep. */
    private static final int BYTES_PER_TURN = 256 * Costs.SMALL_MESSAGE_BYTES;

    private static final ServerMessage CUT_OFF = new ServerMessage.Notice(
            "cut_off", "This server cannot reach the one that runs the room. Play resumes by itself when it can.");

    private final String roomId;
    private final String owner;
    private final BusRouter router;
    private final SyncRequests syncs;
    private final NanoClock clock;
    private final long id;
    private final NodeLink link;
    private final Mailbox<RelayMessage> mailbox;
    private final RelayBoard board;
    private final RelaySpectators spectators;
    private final Semaphore packetSpace = new Semaphore(WAITING_PACKETS);
    private final Set<Long> connections = new HashSet<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private long occupiedAt;
    private long openDueAt;
    private boolean cutOff;
    private @Nullable Refusal ending;

    Relay(
            RoomStore.StoredRoom stored,
            String owner,
            BusRouter router,
            SyncRequests syncs,
            BoardMemory memory,
            Limits limits,
            Meters meters,
            NanoClock clock) {
        this.roomId = stored.id();
        this.owner = owner;
        this.router = router;
        this.syncs = syncs;
        this.clock = clock;
        mailbox = new Mailbox<>(meters);
        occupiedAt = clock.now();
        id = router.nextNumber();
        link = new NodeLink(id, NodeLink.UNKNOWN, router.senderTo(owner), occupiedAt);
        board = new RelayBoard(
                stored.summary().settings().world(),
                memory,
                limits,
                meters,
                connection -> mailbox.signal(new RelayMessage.Drained(connection)));
        spectators = new RelaySpectators(new SpectatorTokens(stored, new SecureRandom()), board, link);
    }

    Relay start() {
        router.register(id, this);
        Threads.named("relay-" + roomId).newThread(this::run).start();
        return this;
    }

    /** If the owner is silent, the join waits until it answers or loses its lease: retries would take longer. */
    @Override
    public boolean join(long connection, ClientSocket socket, ClientMessage.Hello hello) {
        if (!router.isConnected() && !spectators.onlyWatches(hello)) {
            throw BusRouter.linkLost();
        }
        return mailbox.inbox().join(connection, socket, hello, new RelayMessage.Join(connection, socket, hello));
    }

    @Override
    public void receive(long connection, ClientMessage message) {
        mailbox.inbox().receive(connection, message, new RelayMessage.Receive(connection, message));
    }

    @Override
    public void leave(long connection) {
        mailbox.inbox().leave(connection, new RelayMessage.Leave(connection));
    }

    @Override
    public CompletableFuture<Void> sync() {
        return syncs.request(owner, roomId);
    }

    @Override
    public void end(Refusal why) {
        mailbox.close();
        mailbox.signal(new RelayMessage.End(why));
    }

    @Override
    public CompletableFuture<Void> ended() {
        return ended;
    }

    @Override
    public String peerNode() {
        return owner;
    }

    @Override
    public void deliver(BusMessage.Packet packet, List<byte[]> frames) {
        if (packetSpace.tryAcquire()) {
            mailbox.signal(new RelayMessage.FromOwner(packet, frames));
        }
    }

    private void handle(RelayMessage message) {
        if (message instanceof RelayMessage.Receive received
                && received.message() instanceof ClientMessage.Viewing viewing) {
            board.audience.handle(received.connection(), viewing);
        } else if (message instanceof RelayMessage.Receive received) {
            pass(received.connection(), received.message());
        } else if (message instanceof RelayMessage.Join join) {
            connections.add(join.connection());
            board.audience.add(join.connection(), join.socket(), join.hello());
            if (!spectators.admit(join.connection(), join.socket().address(), join.hello())) {
                link.add(new LinkItem.Join(join.connection(), join.socket().address(), join.hello()));
            } else if (cutOff) {
                board.audience.tell(join.connection(), CUT_OFF);
            }
        } else if (message instanceof RelayMessage.Leave leave) {
            remove(leave.connection());
        } else if (message instanceof RelayMessage.Drained drained) {
            board.audience.drained(drained.connection());
        } else if (message instanceof RelayMessage.FromOwner sent) {
            packetSpace.release();
            if (link.accept(sent.packet(), clock.now())) {
                sent.frames().forEach(board::show);
                sent.packet().items().forEach(board::deliver);
                sent.packet().items().forEach(spectators::follow);
            }
        } else if (message instanceof RelayMessage.End end) {
            ending = requireNonNullElse(ending, end.why());
        }
    }

    private void pass(long connection, ClientMessage message) {
        boolean pointer = message instanceof ClientMessage.Cursor || message instanceof ClientMessage.Aim;
        if (!pointer || !spectators.holds(connection)) {
            spectators.handOver(connection);
            link.add(new LinkItem.Receive(connection, message));
        }
    }

    private void remove(long connection) {
        board.audience.remove(connection);
        if (connections.remove(connection) && !spectators.leave(connection)) {
            // If its join arrived late, it would displace the same player's next connection.
            link.withdraw(item -> item instanceof LinkItem.Join join && join.connection() == connection);
            link.add(new LinkItem.Leave(connection));
        }
    }

    private void run() {
        try {
            long dueAt = 0;
            while (ending == null) {
                mailbox.await(dueAt - clock.now());
                dueAt = turn();
            }
            finish(ending);
        } catch (RuntimeException | Error failure) {
            finish(Failures.explain(failure));
        }
    }

    private long turn() {
        long began = clock.now();
        mailbox.takeSignals().forEach(this::handle);
        for (long left = BYTES_PER_TURN; left > 0 && canRead(); ) {
            left -= handleNext();
        }
        long now = clock.now();
        if (link.peer() == NodeLink.UNKNOWN && now >= openDueAt) {
            router.send(owner, new BusMessage.Open(roomId, id));
            openDueAt = now + NodeLink.RETRY_NANOS;
        }
        long dueAt = Math.min(spectators.report(now), link.flush(now, List::of));
        watchLink(now);
        dueAt = Math.min(dueAt, board.audience.catchUp(now, now - began));
        if (!connections.isEmpty()) {
            occupiedAt = now;
        } else if (now - occupiedAt > LINGER_NANOS && mailbox.closeIfEmpty()) {
            end(BusRouter.linkLost());
        }
        return canRead() ? now : dueAt;
    }

    /** Joins wait for the owner's first word, or a crowd that starts the relay would all be passed on. */
    private boolean canRead() {
        return spectators.isReady() && link.hasSpace() && !mailbox.inbox().isEmpty();
    }

    /** Returns the size of the message. */
    private long handleNext() {
        Optional<RelayMessage> next = mailbox.inbox().take();
        next.ifPresent(this::handle);
        return next.orElse(null) instanceof RelayMessage.Receive received
                ? Costs.queuedBytes(received.message())
                : Costs.SMALL_MESSAGE_BYTES;
    }

    private void watchLink(long now) {
        boolean wasCutOff = cutOff;
        cutOff = !router.isConnected() || link.silentNanos(now) > CUT_OFF_NANOS;
        if (cutOff && !wasCutOff) {
            board.audience.announce(CUT_OFF);
        }
        if (link.isBroken(now)) {
            end(BusRouter.linkLost());
        }
    }

    private void finish(Refusal why) {
        mailbox.close();
        router.unregister(id);
        try {
            while (!mailbox.inbox().isEmpty()) {
                handleNext();
            }
            board.close(why);
            router.send(owner, BusMessage.Closed.of(link.peer(), why));
        } finally {
            ended.complete(null);
        }
    }
}
