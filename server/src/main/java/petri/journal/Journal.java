package petri.journal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import petri.chat.ChatLog;
import petri.error.StorageException;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Timeline;
import petri.game.result.FinishedMatch;
import petri.game.result.SolvedPuzzle;
import petri.limits.Costs;
import petri.runtime.NanoClock;

/**
 * Writes a live room's events and progress to the store. One batch is in flight at a time, so a failed write leaves no
 * gap. Batches are numbered from 1, and whoever waits for storage waits for a number. Only the room's thread calls it.
 */
public final class Journal {
    /** After this many generations or tile steps without an entry, one is made for its checksum. */
    static final long CHECKSUM_GENERATIONS = 500;

    private static final long CHECKSUM_TILE_STEPS = 50_000;
    private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Generations stand still rather than get further ahead of the disk than this. */
    private static final long MAX_LEAD_NANOS = TimeUnit.MILLISECONDS.toNanos(1900);

    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long WRITE_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(20);
    private static final int MAX_PENDING_BYTES = 2 << 20;
    private static final int WAITER_BYTES = 100;

    private final RoomStore.StoredRoom room;
    private final Game game;
    private final ChatLog chat;
    private final CheckpointSchedule checkpoints;
    private final ThumbnailStyle thumbnails;
    private final RoomStore store;
    private List<RoomStore.Entry> entries = new ArrayList<>();
    private List<FinishedMatch> matches = new ArrayList<>();
    private int lastMatch;
    private List<SolvedPuzzle> solved = new ArrayList<>();
    private int lastSolvingAttempt;
    private long position;
    private long pendingBytes;
    private boolean awaited;
    private long startedBatch;
    private long storedBatch;
    private long writtenAt;
    private long storedAsOf;
    private Moment writtenMoment;
    private Moment thumbnailMoment = new Moment(-1, 0);
    private long thumbnailAt;
    private long peakBytes;
    private long entryGeneration;
    private long entryTileSteps;
    private long writtenChat;
    private long writtenTimeline = -1;
    private List<Timeline.Mark> writtenMarks = List.of();
    private boolean timelineWanted = true;

    public Journal(
            RoomStore.StoredRoom room,
            Game game,
            ChatLog chat,
            CheckpointSchedule checkpoints,
            ThumbnailStyle thumbnails,
            RoomStore store,
            long now) {
        this.room = room;
        this.game = game;
        this.chat = chat;
        this.checkpoints = checkpoints;
        this.thumbnails = thumbnails;
        this.store = store;
        position = room.position();
        peakBytes = room.summary().peakBytes();
        writtenMoment = room.moment();
        writtenAt = now;
        storedAsOf = now;
        lastSolvingAttempt =
                game.mode().solvedPuzzle().map(SolvedPuzzle::attempt).orElse(0);
        thumbnailAt = now - thumbnails.intervalNanos;
        // A finish that was replayed is stored already, except in format 1, which stored none.
        if (room.summary().board() != null) {
            game.mode()
                    .finishedMatch()
                    .ifPresent(match -> lastMatch = match.result().number());
        }
    }

    /** Queues an event that has just been applied to the game. */
    public void append(Event event) {
        entries.add(new RoomStore.Entry(
                ++position, game.moment(), event, game.board().checksum()));
        entryGeneration = game.generation();
        entryTileSteps = game.board().tileSteps();
        peakBytes = Math.max(peakBytes, game.board().sizeBytes());
        pendingBytes += Costs.journalBytes(event);
        checkpoints.count(event);
    }

    /** Call it after each event and generation. A finished match or a solved puzzle goes in the batch that holds its end. */
    public void collectResults() {
        FinishedMatch match = game.mode().finishedMatch().orElse(null);
        if (match != null && match.result().number() != lastMatch) {
            lastMatch = match.result().number();
            matches.add(match);
            awaited = true;
        }
        SolvedPuzzle puzzle = game.mode().solvedPuzzle().orElse(null);
        if (puzzle != null && puzzle.attempt() != lastSolvingAttempt) {
            lastSolvingAttempt = puzzle.attempt();
            solved.add(puzzle);
        }
    }

    public boolean needsChecksum() {
        return game.generation() - entryGeneration >= CHECKSUM_GENERATIONS
                || game.board().tileSteps() - entryTileSteps >= CHECKSUM_TILE_STEPS;
    }

    /** Roughly the memory that a replay of this room needs. */
    public long replayBytes() {
        return RoomStore.Summary.replayBytes(game.board().world(), peakBytes);
    }

    /** Has the timeline stored too, which otherwise waits for a new mark, a checkpoint or the room's end. */
    public void requestTimeline() {
        timelineWanted |= writtenTimeline != game.timeline().revision();
    }

    /** The number of a batch that holds the game as it is now. If that is yet to be written, it goes without delay. */
    public long requestStorage() {
        if (isStored()) {
            return storedBatch;
        }
        awaited = true;
        pendingBytes += WAITER_BYTES;
        return startedBatch + 1;
    }

    /** The newest batch that is on the disk. */
    public long storedBatch() {
        return storedBatch;
    }

    public boolean isStored() {
        return !isWriting() && entries.isEmpty() && !awaited && !timelineWanted && writtenMoment.equals(game.moment());
    }

    public boolean canTakeMore() {
        return pendingBytes < MAX_PENDING_BYTES && !checkpoints.isOverdue();
    }

    /** Whether generations must wait for a checkpoint, so that no replay grows long. */
    public boolean owesCheckpoint() {
        return checkpoints.isOverdue();
    }

    public boolean isTooFarAhead(long now) {
        if (isStored()) {
            storedAsOf = now;
        }
        return now - storedAsOf > MAX_LEAD_NANOS;
    }

    /**
     * Starts a write if one is due. When that has succeeded, call {@link #writeSucceeded()}.
     *
     * @param last whether the room is ending, so that nothing may be left for later
     */
    public Optional<CompletableFuture<Void>> startWrite(long now, boolean overloaded, boolean last) {
        if (isWriting()) {
            if (now - writtenAt > WRITE_TIMEOUT_NANOS) {
                throw new StorageException("A write of room " + room.id() + " did not finish in time", null);
            }
            return Optional.empty();
        }
        if (last || checkpoints.isDue() || !writtenMarks.equals(game.timeline().marks())) {
            requestTimeline();
        }
        boolean moved = hasProgress();
        boolean thumbnailDue =
                !thumbnailMoment.equals(game.moment()) && (last || now - thumbnailAt >= thumbnails.intervalNanos);
        boolean urgent = awaited || timelineWanted || checkpoints.isDue() || (last && (moved || thumbnailDue));
        boolean progressDue = (moved || thumbnailDue) && now - writtenAt >= PROGRESS_NANOS;
        return urgent || progressDue || !entries.isEmpty() || now - writtenAt >= HEARTBEAT_NANOS
                ? Optional.of(write(now, overloaded, thumbnailDue, urgent || last))
                : Optional.empty();
    }

    public void writeSucceeded() {
        storedBatch = startedBatch;
        storedAsOf = writtenAt;
    }

    /** When what has passed since the last write should be stored. */
    public long dueAt() {
        boolean awaitedPicture = thumbnails.watched && !thumbnailMoment.equals(game.moment());
        return isWriting() || !(hasProgress() || awaitedPicture) ? NanoClock.NEVER : writtenAt + PROGRESS_NANOS;
    }

    /** Whether there are generations or lines of chat to store, neither of which has an entry. */
    private boolean hasProgress() {
        return !writtenMoment.equals(game.moment()) || writtenChat != chat.revision();
    }

    private boolean isWriting() {
        return startedBatch > storedBatch;
    }

    private Timeline.State takeTimeline() {
        timelineWanted = false;
        writtenTimeline = game.timeline().revision();
        writtenMarks = game.timeline().marks();
        return game.timeline().state();
    }

    private CompletableFuture<Void> write(long now, boolean overloaded, boolean withThumbnail, boolean urgent) {
        if (withThumbnail) {
            thumbnailMoment = game.moment();
            thumbnailAt = now;
        }
        RoomStore.Summary summary = RoomStore.Summary.of(game, overloaded, peakBytes);
        peakBytes = summary.peakBytes();
        RoomStore.Batch batch = new RoomStore.Batch(
                room.id(),
                room.epoch(),
                position,
                entries,
                summary,
                checkpoints.isDue() ? checkpoints.take() : null,
                withThumbnail ? thumbnails.of(game) : null,
                timelineWanted ? takeTimeline() : null,
                writtenChat != chat.revision() ? chat.state() : null,
                matches,
                solved,
                urgent);
        entries = new ArrayList<>();
        matches = new ArrayList<>();
        solved = new ArrayList<>();
        pendingBytes = 0;
        awaited = false;
        startedBatch++;
        writtenChat = chat.revision();
        writtenAt = now;
        writtenMoment = game.moment();
        return store.append(batch);
    }
}
