package petri.room;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import petri.game.Cause;
import petri.game.Event;
import petri.game.Game;
import petri.game.Refusal;
import petri.protocol.ClientMessage;

/**
 * A live room. Other threads only post to its mailbox; all its state belongs to the one thread that calls
 * {@link #turn()}, which never waits for a socket or a disk.
 */
public final class Room implements Venue {
    /** After this long on commands, their frames and answers go out before more are read. */
    private static final long INBOX_SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private static final long HOUSEKEEPING_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The way in for the guests of any audience. Only the room's thread may use it. */
    public final class Door {
        private Door() {}

        public void enter(Guest guest, ClientMessage.Hello hello) {
            if (ending == null) {
                reception.enter(guest, hello);
            } else {
                guest.audience().dismiss(guest.connection(), ending);
            }
        }

        public void receive(Guest guest, ClientMessage message) {
            sessions.of(guest).filter(session -> ending == null).ifPresent(session -> desk.receive(session, message));
        }

        public void leave(Guest guest) {
            sessions.of(guest).filter(session -> ending == null).ifPresent(reception::leave);
        }

        /** From now on it is shown every frame, with guests or without. */
        public void attach(Outpost outpost) {
            outposts.add(outpost);
            sessions.include(outpost);
        }

        public void detach(Outpost outpost) {
            if (outposts.remove(outpost)) {
                sessions.exclude(outpost);
            }
        }
    }

    private final Door door = new Door();
    private final List<Outpost> outposts = new ArrayList<>();
    private final Mailbox mailbox = new Mailbox();
    private final Sessions sessions = new Sessions();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final RoomStore.StoredRoom stored;
    private final Services services;
    private final BoardMemory.Share memory;
    private final Screen screen;
    private final Gallery gallery;
    private final Journal journal;
    private final Herald herald;
    private final Ticker ticker;
    private final HostedBots bots;
    private final Reception reception;
    private final CommandDesk desk;
    private long occupiedAt;
    private @Nullable Refusal ending;

    Room(
            RoomStore.StoredRoom stored,
            Game game,
            CheckpointSchedule checkpoints,
            BoardMemory.Share memory,
            Services services) {
        this.stored = stored;
        this.services = services;
        this.memory = memory;
        screen = new Screen(game.board(), 0, game.moment(), services.limits().frameBytes);
        gallery = new Gallery(screen, mailbox, services.meters());
        journal = new Journal(stored, game, checkpoints, services, mailbox);
        herald = new Herald(stored.id(), game, screen, sessions);
        ticker = new Ticker(game, journal, checkpoints, herald, memory, services);
        bots = new HostedBots(this, game, services);
        reception = new Reception(stored, game, journal, sessions, herald, bots, services);
        desk = new CommandDesk(stored.id(), game, journal, sessions, herald, ticker, memory, mailbox, services);
        // However short the time to hibernate is, the join that woke the room must get in.
        occupiedAt = services.clock().getAsLong() + HOUSEKEEPING_NANOS;
        journal.record(new Event.Reopened());
    }

    public long epoch() {
        return stored.epoch();
    }

    /** Starts the room's one tick thread, which sleeps until a tick is due or something is posted. */
    public Room start() {
        Thread thread = new Thread(
                () -> {
                    while (!ended.isDone()) {
                        long dueAt = turn();
                        mailbox.await(
                                ended.isDone() ? 0 : dueAt - services.clock().getAsLong());
                    }
                },
                "room-" + stored.id());
        thread.setDaemon(true);
        thread.start();
        return this;
    }

    @Override
    public boolean join(long connection, Socket socket, ClientMessage.Hello hello) {
        return mailbox.post(() -> {
            gallery.add(connection, socket, hello);
            door.enter(new Guest(gallery, connection), hello);
        });
    }

    /** Runs an outpost's task on the room's thread, in its turn among the commands. False if the room is ending. */
    public boolean visit(Consumer<Door> task) {
        return mailbox.post(() -> task.accept(door));
    }

    @Override
    public void receive(long connection, ClientMessage message) {
        if (message instanceof ClientMessage.Viewing viewing) {
            mailbox.post(message, () -> gallery.handle(connection, viewing));
        } else {
            mailbox.post(message, () -> door.receive(new Guest(gallery, connection), message));
        }
    }

    @Override
    public void leave(long connection) {
        mailbox.post(() -> {
            gallery.remove(connection);
            door.leave(new Guest(gallery, connection));
        });
    }

    @Override
    public CompletableFuture<Void> sync() {
        CompletableFuture<Void> synced = new CompletableFuture<>();
        return mailbox.post(() -> journal.afterStored(() -> synced.complete(null))) ? synced : ended;
    }

    @Override
    public void end(Refusal why) {
        mailbox.close();
        mailbox.signal(() -> beginEnding(why));
    }

    @Override
    public CompletableFuture<Void> ended() {
        return ended;
    }

    /** Does all that is due, and returns the time by which it wants another turn. A failure ends this room alone. */
    public long turn() {
        try {
            return ended.isDone() ? Long.MAX_VALUE : work();
        } catch (RuntimeException | Error failure) {
            // What was not stored is dropped: the next join loads the stored state, under a higher epoch.
            Refusal why = ending != null && ending.code() == Cause.NO_SUCH_ROOM ? ending : Failures.explain(failure);
            finish(why.code() == Cause.STORAGE_FAILED ? new Refusal(Cause.RESTARTING, why.reason()) : why);
            return Long.MAX_VALUE;
        }
    }

    private long work() {
        mailbox.runSignals();
        long sliceEnd = services.clock().getAsLong() + INBOX_SLICE_NANOS;
        mailbox.runInbox(() -> journal.canTakeMore() && services.clock().getAsLong() < sliceEnd);
        long dueAt = Long.MAX_VALUE;
        if (ending == null) {
            dueAt = ticker.tick();
            desk.settleStep();
            bots.followRoster();
        }
        long now = services.clock().getAsLong();
        // The write starts first, so that the disk works while the frames go out.
        journal.flush(now, ticker.isOverloaded(), ending != null);
        dueAt = Math.min(dueAt, herald.report(now, ticker.isOverloaded()));
        journal.runReleased();
        for (Outpost outpost : outposts) {
            dueAt = Math.min(dueAt, outpost.endTurn(screen, now));
        }
        dueAt = Math.min(dueAt, gallery.catchUp(now));
        if (ending != null && journal.isStored()) {
            finish(ending);
        }
        hibernateIfDeserted(now);
        boolean moreToRead = !mailbox.isInboxEmpty() && journal.canTakeMore();
        return moreToRead ? now : Math.min(Math.min(dueAt, journal.dueAt()), now + HOUSEKEEPING_NANOS);
    }

    private void hibernateIfDeserted(long now) {
        if (sessions.hasPeople()) {
            occupiedAt = now;
        } else if (ending == null
                && now - occupiedAt >= TimeUnit.SECONDS.toNanos(services.limits().hibernateSeconds)
                && mailbox.closeIfEmpty()) {
            end(new Refusal(Cause.RESTARTING, "The room has gone to sleep"));
        }
    }

    private void beginEnding(Refusal why) {
        if (ending == null) {
            ending = why;
            journal.record(new Event.Reopened());
        }
    }

    private void finish(Refusal why) {
        ending = why;
        mailbox.close();
        try {
            while (!mailbox.isInboxEmpty()) {
                mailbox.runInbox(() -> true);
            }
            bots.stopAll();
            sessions.all().forEach(session -> sessions.dismiss(session, why));
            gallery.dismissAll(why);
            outposts.forEach(outpost -> outpost.close(why));
        } finally {
            memory.release();
            ended.complete(null);
        }
    }
}
