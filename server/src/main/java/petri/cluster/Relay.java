package petri.cluster;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import petri.game.Refusal;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.room.Failures;
import petri.room.Mailbox;
import petri.room.RoomStore;
import petri.room.Services;
import petri.room.Socket;
import petri.room.Threads;
import petri.room.Venue;

/**
 * A room that another node owns, as this node serves it: commands go up the link, and each frame comes down once.
 * Other threads only post to its mailbox; all its state belongs to its own thread.
 */
final class Relay implements Venue, Switchboard.End {
    private static final long CUT_OFF_NANOS = TimeUnit.SECONDS.toNanos(3);
    /** A reload of the last page finds the relay still there. */
    private static final long LINGER_NANOS = TimeUnit.SECONDS.toNanos(3);
    /** Past this, packets are dropped, and the resend skips to the present. */
    private static final int WAITING_PACKETS = 64;

    private static final ServerMessage CUT_OFF = new ServerMessage.Notice(
            "cut_off", "This server cannot reach the one that runs the room. Play resumes by itself when it can.");

    private final String room;
    private final String owner;
    private final Switchboard switchboard;
    private final Syncs syncs;
    private final LongSupplier clock;
    private final long id;
    private final Link link;
    private final Mailbox mailbox = new Mailbox();
    private final Mirror mirror;
    private final Semaphore packetSpace = new Semaphore(WAITING_PACKETS);
    private final Set<Long> connections = new HashSet<>();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private long occupiedAt;
    private long openDueAt;
    private boolean cutOff;
    private @Nullable Refusal ending;

    Relay(RoomStore.StoredRoom stored, String owner, Switchboard switchboard, Syncs syncs, Services services) {
        this.room = stored.id();
        this.owner = owner;
        this.switchboard = switchboard;
        this.syncs = syncs;
        clock = services.clock();
        occupiedAt = clock.getAsLong();
        id = switchboard.nextNumber();
        link = new Link(id, Link.UNKNOWN, switchboard.courierTo(owner), occupiedAt);
        mirror = new Mirror(stored.summary().settings().world(), mailbox, services);
    }

    Relay start() {
        switchboard.plugIn(id, this);
        Threads.named("relay-" + room).newThread(this::run).start();
        return this;
    }

    /** If the owner is silent, the newcomer waits here for it to answer or lose its lease, and so is back the sooner. */
    @Override
    public boolean join(long connection, Socket socket, ClientMessage.Hello hello) {
        if (!switchboard.isConnected()) {
            throw Switchboard.linkLost();
        }
        return mailbox.post(() -> {
            connections.add(connection);
            mirror.gallery.add(connection, socket, hello);
            link.add(new Item.Join(connection, hello));
        });
    }

    @Override
    public void receive(long connection, ClientMessage message) {
        mailbox.post(message, () -> {
            if (message instanceof ClientMessage.Viewing viewing) {
                mirror.gallery.handle(connection, viewing);
            } else {
                link.add(new Item.Say(connection, message));
            }
        });
    }

    @Override
    public void leave(long connection) {
        mailbox.post(() -> {
            if (connections.remove(connection)) {
                mirror.gallery.remove(connection);
                // Arriving late, its join would take the player over from their next connection.
                link.withdraw(item -> item instanceof Item.Join join && join.connection() == connection);
                link.add(new Item.Leave(connection));
            }
        });
    }

    @Override
    public CompletableFuture<Void> sync() {
        return syncs.ask(owner, room);
    }

    @Override
    public void end(Refusal why) {
        mailbox.close();
        mailbox.signal(() -> ending = requireNonNullElse(ending, why));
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
    public void deliver(Message.Packet packet, List<byte[]> frames) {
        if (packetSpace.tryAcquire()) {
            mailbox.signal(() -> {
                packetSpace.release();
                if (link.accept(packet, clock.getAsLong())) {
                    frames.forEach(mirror::show);
                    packet.items().forEach(mirror::take);
                }
            });
        }
    }

    private void run() {
        try {
            long dueAt = 0;
            while (ending == null) {
                mailbox.await(dueAt - clock.getAsLong());
                dueAt = turn();
            }
            finish(ending);
        } catch (RuntimeException | Error failure) {
            finish(Failures.explain(failure));
        }
    }

    private long turn() {
        mailbox.runSignals();
        mailbox.runInbox(link::hasSpace);
        long now = clock.getAsLong();
        if (link.peer() == Link.UNKNOWN && now >= openDueAt) {
            switchboard.send(owner, new Message.Open(room, id));
            openDueAt = now + Link.PROMPT_NANOS;
        }
        long dueAt = link.flush(now, List::of);
        watchLink(now);
        dueAt = Math.min(dueAt, mirror.gallery.catchUp(now));
        if (!connections.isEmpty()) {
            occupiedAt = now;
        } else if (now - occupiedAt > LINGER_NANOS && mailbox.closeIfEmpty()) {
            end(Switchboard.linkLost());
        }
        return link.hasSpace() && !mailbox.isInboxEmpty() ? now : dueAt;
    }

    private void watchLink(long now) {
        boolean wasCutOff = cutOff;
        cutOff = !switchboard.isConnected() || link.silentNanos(now) > CUT_OFF_NANOS;
        if (cutOff && !wasCutOff) {
            mirror.gallery.announce(CUT_OFF);
        }
        if (link.isBroken(now)) {
            end(Switchboard.linkLost());
        }
    }

    private void finish(Refusal why) {
        mailbox.close();
        switchboard.unplug(id);
        try {
            while (!mailbox.isInboxEmpty()) {
                mailbox.runInbox(() -> true);
            }
            mirror.close(why);
            switchboard.send(owner, Message.Closed.of(link.peer(), why));
        } finally {
            ended.complete(null);
        }
    }
}
