package petri.room;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Status;
import petri.life.Overview;

/**
 * A room's way to the disk. Every event goes through it, and whatever must wait for storage waits here. One batch is
 * in flight at a time, so a failed write leaves no gap, and the room's thread never blocks.
 */
final class Journal {
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(1);
    /** Generations stand still rather than get further ahead of the disk than this. */
    private static final long MAX_LEAD_NANOS = TimeUnit.MILLISECONDS.toNanos(1900);

    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long THUMBNAIL_NANOS = TimeUnit.SECONDS.toNanos(3);
    private static final long WRITE_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(20);
    private static final int MAX_PENDING_BYTES = 2 << 20;
    private static final int ENTRY_BYTES = 100;
    private static final int BYTES_PER_CELL = 3;
    static final int THUMBNAIL_SIDE = 64;

    private final RoomStore.StoredRoom room;
    private final Game game;
    private final Services services;
    private final Mailbox mailbox;
    private final CheckpointSchedule checkpoints;
    private final Queue<Runnable> released = new ArrayDeque<>();
    private List<RoomStore.Entry> entries = new ArrayList<>();
    private List<Runnable> waiters = new ArrayList<>();
    private long position;
    private long pendingBytes;
    private boolean writing;
    private long writtenAt;
    private long storedAsOf;
    private Moment writtenMoment;
    private Moment thumbnailMoment = new Moment(-1, 0);
    private long thumbnailAt;

    Journal(RoomStore.StoredRoom room, Game game, CheckpointSchedule checkpoints, Services services, Mailbox mailbox) {
        this.room = room;
        this.game = game;
        this.checkpoints = checkpoints;
        this.services = services;
        this.mailbox = mailbox;
        position = room.position();
        writtenMoment = room.moment();
        writtenAt = services.clock().getAsLong();
        storedAsOf = writtenAt;
        thumbnailAt = writtenAt - THUMBNAIL_NANOS;
    }

    static long estimateBytes(Event event) {
        return ENTRY_BYTES
                + (event instanceof Event.Accepted accepted
                        ? (long) BYTES_PER_CELL * Costs.cellsCarried(accepted.command())
                        : 0);
    }

    /** Applies an event to the game, and queues it to be stored. */
    void record(Event event) {
        game.apply(event);
        entries.add(new RoomStore.Entry(++position, game.moment(), event));
        pendingBytes += estimateBytes(event);
        checkpoints.count(event);
    }

    /** Runs a task on the room's thread once the game as it is now has been stored. Tasks run in the order given. */
    void afterStored(Runnable task) {
        if (isStored()) {
            released.add(task);
        } else {
            waiters.add(task);
        }
    }

    void runReleased() {
        while (!released.isEmpty()) {
            released.remove().run();
        }
    }

    boolean isStored() {
        return !writing && entries.isEmpty() && waiters.isEmpty() && writtenMoment.equals(game.moment());
    }

    boolean canTakeMore() {
        return pendingBytes + (long) ENTRY_BYTES * waiters.size() < MAX_PENDING_BYTES && !checkpoints.isOverdue();
    }

    boolean isTooFarAhead(long now) {
        if (isStored()) {
            storedAsOf = now;
        }
        return now - storedAsOf > MAX_LEAD_NANOS;
    }

    /** Starts a write if one is due. The last one brings the thumbnail up to date too. */
    void flush(long now, boolean overloaded, boolean last) {
        if (writing) {
            if (now - writtenAt > WRITE_TIMEOUT_NANOS) {
                throw new StorageException("A write of room " + room.id() + " did not finish in time", null);
            }
            return;
        }
        boolean moved = !writtenMoment.equals(game.moment());
        boolean thumbnailDue = !thumbnailMoment.equals(game.moment()) && (last || now - thumbnailAt >= THUMBNAIL_NANOS);
        boolean urgent = !waiters.isEmpty() || checkpoints.isDue() || (last && (moved || thumbnailDue));
        boolean progressDue = (moved || thumbnailDue) && now - writtenAt >= PROGRESS_NANOS;
        if (urgent || progressDue || !entries.isEmpty() || now - writtenAt >= HEARTBEAT_NANOS) {
            write(now, overloaded, thumbnailDue, urgent || last);
        }
    }

    /** When the generations passed since the last write should be stored. */
    long dueAt() {
        return writing || writtenMoment.equals(game.moment()) ? Long.MAX_VALUE : writtenAt + PROGRESS_NANOS;
    }

    private void write(long now, boolean overloaded, boolean withThumbnail, boolean urgent) {
        if (withThumbnail) {
            thumbnailMoment = game.moment();
            thumbnailAt = now;
        }
        RoomStore.Batch batch = new RoomStore.Batch(
                room.id(),
                room.epoch(),
                position,
                entries,
                new RoomStore.Summary(game.settings(), Status.of(game, overloaded)),
                checkpoints.isDue() ? checkpoints.take() : null,
                withThumbnail ? Overview.of(game.board(), THUMBNAIL_SIDE) : null,
                urgent);
        List<Runnable> waiting = waiters;
        entries = new ArrayList<>();
        waiters = new ArrayList<>();
        pendingBytes = 0;
        writing = true;
        writtenAt = now;
        writtenMoment = game.moment();
        var unused = services.store()
                .append(batch)
                .whenComplete((done, failure) -> mailbox.signal(() -> {
                    if (failure != null) {
                        throw new CompletionException(failure);
                    }
                    writing = false;
                    storedAsOf = now;
                    released.addAll(waiting);
                }));
    }
}
