package petri.room;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Game;
import petri.game.PendingJump;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.protocol.RoomInfo;
import petri.runtime.Failures;
import petri.runtime.NanoClock;
import petri.runtime.WorkQueue;

/**
 * Has the game's pending jump worked out, and applies its result. It follows the game, so a jump ends with a pause and
 * starts afresh in a room that was loaded in the middle of one.
 *
 * <p>The work goes in slices through the queue that rooms share. After each the room rests for as long as it ran, as
 * it does after stepping. A wait for its turn is no work, and earns no rest.
 */
final class Jumps {
    private static final long PROGRESS_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** A few hundredths of a second. */
    private static final long SLICE_WORK = 100_000;

    /** About a third of a second. */
    private static final long LEG_WORK = 1_000_000;

    private record Attempt(PendingJump jump, JumpWork work, long deadline) {}

    private final String roomId;
    private final Game game;
    private final GameWriter writer;
    private final RoomMemory memory;
    private final StepAnswers answers;
    private final WorkQueue queue;
    private final Limits limits;
    private final NanoClock clock;
    private final Runnable wake;
    private @Nullable Attempt attempt;
    private @Nullable CompletableFuture<List<Event.Jumped>> slice;
    /** Set by the worker. */
    private volatile long sliceNanos;

    private long restsUntil;
    private RoomInfo.@Nullable JumpProgress progress;
    private long progressAt;

    /** @param wake gives the room a turn, from any thread */
    Jumps(
            String roomId,
            Game game,
            GameWriter writer,
            RoomMemory memory,
            StepAnswers answers,
            WorkQueue queue,
            Limits limits,
            NanoClock clock,
            Runnable wake) {
        this.roomId = roomId;
        this.game = game;
        this.writer = writer;
        this.memory = memory;
        this.answers = answers;
        this.queue = queue;
        this.limits = limits;
        this.clock = clock;
        this.wake = wake;
    }

    /** Null unless a jump is pending. */
    RoomInfo.@Nullable JumpProgress progress() {
        return game.pendingJump()
                .map(jump -> progress != null && isCurrent()
                        ? progress
                        : new RoomInfo.JumpProgress(jump.generation(), game.generation()))
                .orElse(null);
    }

    /** When the next slice should start. */
    long dueAt() {
        return slice == null && game.pendingJump().isPresent() ? restsUntil : NanoClock.NEVER;
    }

    /** Takes the result of a slice that has ended, and starts the next if it is due. */
    void advance(long now) {
        if (slice != null && !slice.isDone()) {
            return;
        }
        try {
            CompletableFuture<List<Event.Jumped>> ended = slice;
            slice = null;
            if (ended != null) {
                restsUntil = now + sliceNanos;
                if (isCurrent()) {
                    endSlice(requireNonNull(attempt), ended, now);
                }
            }
            if (!isCurrent()) {
                forgetAttempt();
            }
            if (now >= dueAt()) {
                startSlice(attempt != null ? attempt : begin(now));
            }
        } catch (Refusal why) {
            forgetAttempt();
            answers.refuseJump(why);
        }
    }

    private boolean isCurrent() {
        return attempt != null && attempt.jump().equals(game.pendingJump().orElse(null));
    }

    private Attempt begin(long now) {
        Refusal.unless(
                memory.holdForJump(limits.jumpBytes()),
                ErrorCode.BUSY,
                "The server has no memory free for a jump (--max-board-mib); try again later");
        PendingJump jump = game.pendingJump().orElseThrow();
        attempt = new Attempt(
                jump,
                new JumpWork(
                        game.board().world(),
                        game.board().image(),
                        game.generation(),
                        jump.generation(),
                        LEG_WORK,
                        limits),
                now + TimeUnit.SECONDS.toNanos(limits.get(Limit.JUMP_SECONDS)));
        progressAt = now;
        return attempt;
    }

    private void startSlice(Attempt current) {
        sliceNanos = 0;
        // Its memory is held in the room's account, so it asks only for a place among the heavy jobs.
        slice = queue.submit(new WorkQueue.Job(roomId, WorkQueue.CHEAP_BYTES + 1), () -> runSlice(current.work()));
        var unused = slice.whenComplete((legs, failure) -> wake.run());
    }

    private List<Event.Jumped> runSlice(JumpWork work) {
        long began = clock.now();
        try {
            return work.run(SLICE_WORK);
        } finally {
            sliceNanos = clock.now() - began;
        }
    }

    private void endSlice(Attempt current, CompletableFuture<List<Event.Jumped>> ended, long now) {
        List<Event.Jumped> legs = Failures.resultOf(ended);
        long reached = current.work().reached();
        if (!legs.isEmpty()) {
            arrive(current.work(), legs);
        } else if (now >= current.deadline()) {
            throw new Refusal(
                    ErrorCode.BUSY,
                    String.format(
                            Locale.ROOT,
                            "The jump came only to generation %,d in the %,d seconds that it may take (--jump-seconds)."
                                    + " Nothing was changed",
                            reached,
                            limits.get(Limit.JUMP_SECONDS)));
        } else if (now - progressAt >= PROGRESS_NANOS) {
            progressAt = now;
            progress = new RoomInfo.JumpProgress(current.jump().generation(), reached);
        }
    }

    private void arrive(JumpWork work, List<Event.Jumped> legs) {
        LongSummaryStatistics bytes =
                legs.stream().mapToLong(leg -> leg.board().sizeBytes()).summaryStatistics();
        forgetAttempt();
        if (!memory.reserveForBoard(bytes.getMax())) {
            throw work.noMemory();
        }
        answers.chargeJump(bytes.getSum());
        legs.forEach(writer::apply);
    }

    private void forgetAttempt() {
        if (attempt != null) {
            attempt = null;
            progress = null;
            memory.holdForJump(0);
        }
    }
}
