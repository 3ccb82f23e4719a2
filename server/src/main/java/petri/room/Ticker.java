package petri.room;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import petri.game.Event;
import petri.game.Game;
import petri.game.Match;
import petri.game.Phase;
import petri.protocol.ServerMessage;

/** Makes time pass in a room: its generations, and the seconds of a match. */
final class Ticker {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    /** Commands wait for no longer than this, or one generation. */
    private static final long SLICE_NANOS = TimeUnit.MILLISECONDS.toNanos(8);

    private final Game game;
    private final Journal journal;
    private final CheckpointSchedule checkpoints;
    private final Herald herald;
    private final BoardMemory.Share memory;
    private final Services services;
    private final Pace pace = new Pace();
    private long secondAt = Long.MAX_VALUE;
    private @Nullable Phase timedPhase;

    Ticker(
            Game game,
            Journal journal,
            CheckpointSchedule checkpoints,
            Herald herald,
            BoardMemory.Share memory,
            Services services) {
        this.game = game;
        this.journal = journal;
        this.checkpoints = checkpoints;
        this.herald = herald;
        this.memory = memory;
        this.services = services;
    }

    boolean isOverloaded() {
        return pace.isOverloaded();
    }

    /** Does what is due, and returns when more will be. */
    long tick() {
        long now = services.clock().getAsLong();
        countSeconds(now);
        pace.set(game.isRunning(), game.settings().rate(), now);
        if (journal.isTooFarAhead(now) || checkpoints.isOverdue()) {
            // The end of the write wakes the room.
            return secondAt;
        }
        long dueAt = pace.dueAt(game.isStepping());
        if (now >= dueAt && game.isStepping()) {
            stepSlice();
        } else if (now >= dueAt) {
            services.meters().tickLateness.record(now - dueAt, TimeUnit.NANOSECONDS);
            advance(pace.owed(now));
            services.meters().tickTime.record(services.clock().getAsLong() - now, TimeUnit.NANOSECONDS);
        }
        return Math.min(secondAt, pace.dueAt(game.isStepping()));
    }

    /** Works on a {@code step} command for a moment. A short one ends here, before the next command is read. */
    void stepSlice() {
        advance(Integer.MAX_VALUE);
    }

    private void advance(int generations) {
        herald.showBoard();
        long began = services.clock().getAsLong();
        int done = 0;
        while (done < generations
                && (game.isRunning() || game.isStepping())
                && (done == 0 || (services.clock().getAsLong() - began < SLICE_NANOS && !checkpoints.isOverdue()))
                && step()) {
            done++;
        }
        pace.stepped(done, began, services.clock().getAsLong());
        herald.showBoard();
    }

    private boolean step() {
        while (!game.step(memory.tiles())) {
            if (!memory.grow(memory.tiles() + 1L)) {
                journal.record(new Event.Halted());
                herald.announce(new ServerMessage.Notice(
                        "board_full",
                        "Paused: the plane has reached " + memory.describeLimit() + ". Erase something to go on."));
                return false;
            }
        }
        return true;
    }

    private void countSeconds(long now) {
        Phase phase = game.match().map(Match::phase).orElse(null);
        if (!game.needsClock()) {
            secondAt = Long.MAX_VALUE;
        } else if (secondAt == Long.MAX_VALUE || phase != timedPhase) {
            secondAt = now + SECOND;
        } else if (now >= secondAt) {
            secondAt = Math.max(secondAt + SECOND, now);
            journal.record(new Event.SecondPassed());
        }
        timedPhase = game.match().map(Match::phase).orElse(null);
    }
}
