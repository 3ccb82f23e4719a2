package petri.journal;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Consumer;
import petri.error.DamagedDataException;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.limits.Costs;

/**
 * A room's past, played forward from a checkpoint. Recovery, rewind, export, fork and restore are all this. It compares
 * its board with each stored checksum that it passes, so a change to the engine cannot rewrite history unnoticed.
 */
public final class Replay {
    private final RoomStore store;
    private final RoomStore.StoredRoom room;
    private final Game game;
    private final JumpVisits jumps;
    private final Queue<RoomStore.Entry> page = new ArrayDeque<>();
    private long position;
    private long eventWork;
    private long workLimit = Long.MAX_VALUE;
    private Moment verified;

    Replay(
            RoomStore store,
            RoomStore.StoredRoom room,
            RoomStore.CheckpointKey start,
            Checkpoint checkpoint,
            JumpVisits jumps) {
        this.jumps = jumps;
        this.store = store;
        this.room = room;
        this.game = new Game(checkpoint);
        this.position = start.position();
        this.verified = game.moment();
    }

    public Game game() {
        return game;
    }

    /** Whether this has reached the newest stored generation, or its limit on work. */
    public boolean isAtEnd() {
        return game.generation() >= room.moment().generation() || isOutOfWork();
    }

    public boolean isOutOfWork() {
        return work() >= workLimit;
    }

    /** Plays on to a moment, or to the newest stored one if that comes first. */
    public void advanceTo(Moment wanted) {
        advanceTo(wanted, event -> {});
    }

    /**
     * Applies the next edit if it belongs to the present generation, and otherwise steps to just before it, or to
     * {@code lastGeneration}. False if that changes nothing.
     */
    public boolean advanceByEditOrSteps(long lastGeneration) {
        Moment from = game.moment();
        Moment last = new Moment(lastGeneration, from.edit());
        while (nextMoment().edit() == from.edit()
                && !nextMoment().isAfter(last)
                && position < room.position()
                && work() < workLimit) {
            advanceTo(nextMoment());
        }
        Moment next = nextMoment();
        advanceTo(
                next.generation() == from.generation()
                        ? next
                        : new Moment(Math.min(lastGeneration, next.generation()), from.edit()));
        return !game.moment().equals(from);
    }

    /** From now on, advancing stops short once it has cost this many more tile steps. */
    public void limitWork(long tileSteps) {
        workLimit = work() + tileSteps;
    }

    public void advanceTo(Moment wanted, Consumer<Event> onEvent) {
        Moment target = wanted.isAfter(room.moment()) ? room.moment() : wanted;
        while (position < room.position() && !nextEntry().moment().isAfter(target)) {
            RoomStore.Entry entry = page.element();
            if (!(entry.event() instanceof Event.Jumped)) {
                stepTo(entry.moment().generation());
            }
            if (work() >= workLimit) {
                return;
            }
            apply(page.remove());
            onEvent.accept(entry.event());
        }
        stepTo(target.generation());
        RoomStore.BoardSummary newest = room.summary().board();
        if (newest != null && game.moment().equals(room.moment())) {
            verify(newest.checksum());
        }
    }

    /** Verifies the generations since the last checksum by going on to the next, which format 2 always has near. */
    void advanceToChecksum() {
        if (!verified.equals(game.moment())) {
            Moment next = nextMoment();
            boolean hasChecksum = position < room.position()
                    ? nextEntry().checksum() != null
                    : room.summary().board() != null;
            if (hasChecksum && next.generation() - game.generation() <= Journal.CHECKSUM_GENERATIONS) {
                workLimit = Long.MAX_VALUE;
                advanceTo(next);
            }
        }
    }

    private void apply(RoomStore.Entry entry) {
        eventWork += 1 + Costs.tileSteps(entry.event(), game.board());
        try {
            game.apply(entry.event());
        } catch (RuntimeException e) {
            throw DamagedDataException.ofRoom(room.id(), "journal entry " + entry.position() + " does not apply", e);
        }
        position++;
        if (entry.checksum() != null) {
            verify(entry.checksum());
        }
    }

    private void verify(long checksum) {
        if (game.board().checksum() != checksum) {
            throw DamagedDataException.ofRoom(
                    room.id(),
                    "its replay gives another board at generation " + game.generation() + " than was played",
                    null);
        }
        verified = game.moment();
    }

    private long work() {
        return game.board().tileSteps() + eventWork;
    }

    /** Of the next entry, or else of the newest stored state. */
    private Moment nextMoment() {
        return position < room.position() ? nextEntry().moment() : room.moment();
    }

    private RoomStore.Entry nextEntry() {
        if (page.isEmpty()) {
            page.addAll(store.entriesAfter(room.id(), position));
        }
        if (page.isEmpty() || page.element().position() != position + 1) {
            boolean pruned = store.oldestCheckpoint(room.id())
                    .filter(oldest -> oldest.position() <= position)
                    .isEmpty();
            throw pruned
                    ? History.pruned()
                    : DamagedDataException.ofRoom(room.id(), "journal entry " + (position + 1) + " is missing", null);
        }
        return page.element();
    }

    private void stepTo(long generation) {
        // A reader that has limited the work wants the generations one by one.
        if (game.pendingJump().isPresent() && generation > game.generation() && workLimit == Long.MAX_VALUE) {
            game.skipTo(generation, jumps.boardAt(generation, game));
        }
        while (game.generation() < generation && work() < workLimit) {
            if (!game.step(Integer.MAX_VALUE)) {
                throw DamagedDataException.ofRoom(room.id(), "generation " + generation + " cannot be reached", null);
            }
        }
    }
}
