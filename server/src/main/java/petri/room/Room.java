package petri.room;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.journal.Journal;
import petri.room.mailbox.Mailbox;
import petri.room.session.Answer;
import petri.room.session.AnswerQueue;
import petri.room.session.PlayerSessions;
import petri.runtime.Failures;
import petri.runtime.Meters;
import petri.runtime.NanoClock;

/**
 * A live room. Other threads only post to its mailbox; all its state belongs to the one thread that calls
 * {@link #turn()}, which never waits for a socket or a disk.
 */
public final class Room {
    private static final long HOUSEKEEPING_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final Mailbox<RoomMessage> mailbox;
    private final MessageReader reader;
    private final Ticker ticker;
    private final Jumps jumps;
    private final StepAnswers steps;
    private final CommandSources sources;
    private final HostedBots bots;
    private final RoomMemory memory;
    private final Journal journal;
    private final Publisher publisher;
    private final AnswerQueue answers;
    private final Audiences audiences;
    private final PlayerSessions sessions;
    private final NanoClock clock;
    private final Meters meters;
    private final long hibernateNanos;
    private long occupiedAt;

    Room(
            Mailbox<RoomMessage> mailbox,
            MessageReader reader,
            Ticker ticker,
            Jumps jumps,
            StepAnswers steps,
            CommandSources sources,
            HostedBots bots,
            RoomMemory memory,
            Journal journal,
            Publisher publisher,
            AnswerQueue answers,
            Audiences audiences,
            PlayerSessions sessions,
            NanoClock clock,
            Meters meters,
            Duration hibernateAfter) {
        this.mailbox = mailbox;
        this.reader = reader;
        this.ticker = ticker;
        this.jumps = jumps;
        this.steps = steps;
        this.sources = sources;
        this.bots = bots;
        this.memory = memory;
        this.journal = journal;
        this.publisher = publisher;
        this.answers = answers;
        this.audiences = audiences;
        this.sessions = sessions;
        this.clock = clock;
        this.meters = meters;
        this.hibernateNanos = hibernateAfter.toNanos();
        // However short the time to hibernate is, the join that woke the room must get in.
        occupiedAt = clock.now() + HOUSEKEEPING_NANOS;
    }

    public Mailbox<RoomMessage> mailbox() {
        return mailbox;
    }

    /** Completes when the room has written its last. */
    public CompletableFuture<Void> ended() {
        return ended;
    }

    /** Saves what can be saved, and closes every connection for this reason. Any thread may call it. */
    public void end(Refusal why) {
        mailbox.close();
        mailbox.signal(new RoomMessage.End(why));
    }

    /** Does all that is due, and returns the time by which it wants another turn. A failure ends this room alone. */
    public long turn() {
        if (ended.isDone()) {
            return NanoClock.NEVER;
        }
        try {
            reader.read();
            long began = clock.now();
            boolean ticked = advance(began);
            long storedBatch = persist();
            long publishedSeq = publish();
            answer(storedBatch, publishedSeq);
            if (ticked) {
                meters.tickTime.record(clock.now() - began, TimeUnit.NANOSECONDS);
            }
            return endTurn(began);
        } catch (RuntimeException | Error failure) {
            abort(failure);
            return NanoClock.NEVER;
        }
    }

    /** Lets time pass. Returns whether a running room has stepped. */
    private boolean advance(long now) {
        if (reader.ending().isPresent()) {
            return false;
        }
        ticker.countSeconds(now);
        boolean ticked = false;
        if (ticker.areGenerationsDue(now)) {
            // Edits get a frame of their own, or a cell that dies at once would never be seen.
            publish();
            ticked = ticker.stepGenerations(now);
        }
        jumps.advance(now);
        steps.ackIfEnded();
        bots.followRoster(this);
        return ticked;
    }

    /** Starts a write, which the disk works on while the frames go out. Returns the newest batch that is stored. */
    private long persist() {
        journal.startWrite(clock.now(), ticker.isOverloaded(), reader.ending().isPresent())
                .ifPresent(write -> signalWhenDone(write, new RoomMessage.WriteFinished(write)));
        return journal.storedBatch();
    }

    /** Sends what has changed. Returns the number of the latest frame. */
    private long publish() {
        return publisher.publishChanges(ticker.isOverloaded(), jumps.progress());
    }

    /** An answer leaves only when both its batch and its frame have, so an ack always follows its frame. */
    private void answer(long storedBatch, long publishedSeq) {
        answers.release(storedBatch, publishedSeq).forEach(this::carryOut);
    }

    private void carryOut(Answer answer) {
        if (answer instanceof Answer.Reply reply) {
            reply.to().connection.tell(reply.message());
        } else if (answer instanceof Answer.Welcome welcome) {
            publisher.welcome(welcome.to(), welcome.player(), welcome.token());
        } else if (answer instanceof Answer.StartWork start) {
            var result = sources.submit(start.work());
            signalWhenDone(result, new RoomMessage.Worked(start, result));
        } else if (answer instanceof Answer.Synced synced) {
            synced.stored().complete(null);
        }
    }

    /** Sends what goes out at its own pace, ends the room if it is time, and returns when the next turn is due. */
    private long endTurn(long began) {
        long now = clock.now();
        long dueAt = Math.min(publisher.publishGathered(now), audiences.flush(now, now - began));
        memory.settle(now);
        Optional<Refusal> ending = reader.ending();
        if (ending.isEmpty()) {
            dueAt = Math.min(dueAt, Math.min(ticker.dueAt(now), jumps.dueAt()));
            hibernateIfDeserted(now);
        } else if (journal.isStored()) {
            close(ending.get());
        }
        return reader.canRead() ? now : Math.min(Math.min(dueAt, journal.dueAt()), now + HOUSEKEEPING_NANOS);
    }

    private void signalWhenDone(CompletableFuture<?> work, RoomMessage message) {
        var unused = work.whenComplete((result, failure) -> mailbox.signal(message));
    }

    private void hibernateIfDeserted(long now) {
        if (sessions.hasPeople() || audiences.spectatorsElsewhere() > 0) {
            occupiedAt = now;
        } else if (now - occupiedAt >= hibernateNanos && mailbox.closeIfEmpty()) {
            end(new Refusal(ErrorCode.RESTARTING, "The room has gone to sleep"));
        }
    }

    /** Drops what was not stored. The next join loads the stored state, under a higher epoch. */
    private void abort(Throwable failure) {
        Refusal why = reader.ending()
                .filter(ending -> ending.code() == ErrorCode.NO_SUCH_ROOM)
                .orElseGet(() -> Failures.explain(failure));
        close(why.code() == ErrorCode.STORAGE_FAILED ? new Refusal(ErrorCode.RESTARTING, why.reason()) : why);
    }

    private void close(Refusal why) {
        mailbox.close();
        try {
            reader.drain(why);
            bots.stopAll();
            sessions.all().forEach(session -> sessions.dismiss(session, why));
            audiences.close(why);
        } finally {
            ended.complete(null);
        }
    }
}
