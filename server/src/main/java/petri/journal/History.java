package petri.journal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import petri.error.DamagedDataException;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Checkpoint;
import petri.game.Moment;
import petri.game.Timeline;
import petri.game.undo.UndoLog;
import petri.life.BoardImage;
import petri.life.Population;
import petri.life.rule.Rule;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.runtime.WorkQueue;

/** Opens moments of stored rooms. The replays take their turns in a {@link WorkQueue}, by room. */
public final class History {
    private static final long CHECKPOINT_CACHE_BYTES = 8 * Limits.MIB;
    private static final int STATE_BYTES = 64 * 1024;

    /** Holds the largest board, for a crowd that restores one moment. */
    private static final long BOARD_CACHE_BYTES = 24 * Limits.MIB;

    /** A replay that may step this many tiles is heavy, however small its board. */
    private static final long CHEAP_TILE_STEPS = 50_000;

    /** A moment's cells, and the rule that the room had then. */
    public record PastBoard(Rule rule, BoardImage cells) {}

    private record BoardKey(String room, Moment moment) {}

    private record Request(String room, Moment moment, Object purpose) {}

    private final RoomStore store;
    private final WorkQueue queue;
    private final JumpVisits jumps;
    private final Cache<RoomStore.CheckpointKey, Checkpoint> checkpoints = Caffeine.newBuilder()
            .maximumWeight(CHECKPOINT_CACHE_BYTES)
            .weigher((RoomStore.CheckpointKey key, Checkpoint checkpoint) -> (int) checkpoint.sizeBytes() + STATE_BYTES)
            .expireAfterAccess(Duration.ofMinutes(1))
            .scheduler(Scheduler.systemScheduler())
            .build();
    private final Cache<BoardKey, PastBoard> boards = Caffeine.newBuilder()
            .maximumWeight(BOARD_CACHE_BYTES)
            .weigher((BoardKey key, PastBoard board) -> (int) board.cells().sizeBytes() + 1024)
            .expireAfterAccess(Duration.ofSeconds(5))
            .scheduler(Scheduler.systemScheduler())
            .build();

    public History(RoomStore store, WorkQueue queue, Limits limits) {
        this.jumps = new JumpVisits(limits);
        this.store = store;
        this.queue = queue;
    }

    static Refusal pruned() {
        return new Refusal(ErrorCode.PRUNED, "That moment has left the room's history (--history-kib)");
    }

    /** Has {@code user} work with the board of a moment, on this thread, once it is the room's turn. */
    public <T> T withBoard(RoomStore.StoredRoom room, Moment moment, Function<PastBoard, T> user) {
        return queue.run(
                new WorkQueue.Job(room.id(), replayBytes(room, moment)), () -> user.apply(pastBoard(room, moment)));
    }

    /**
     * Replays to a moment on this thread, once it is the room's turn, and returns what {@code reader} makes of it. That
     * must not change afterwards.
     *
     * @param purpose equal for requests that make the same of a moment, which then share one result
     * @param generations how far the reader may advance
     */
    public <T> T share(
            RoomStore.StoredRoom room, Moment moment, Object purpose, long generations, Function<Replay, T> reader) {
        long bytes = replayBytes(room, moment);
        boolean slow = Math.min(generations, room.moment().generation() - moment.generation())
                        * room.summary().peakTiles()
                > CHEAP_TILE_STEPS;
        Moment reached = generations == 0 ? clamp(room, moment) : moment;
        var job = new WorkQueue.Job(
                room.id(),
                slow ? Math.max(bytes, WorkQueue.CHEAP_BYTES + 1) : bytes,
                new Request(room.id(), reached, generations == 0 ? purpose : List.of(purpose, room.moment())));
        return queue.run(job, () -> verified(room, moment, reader));
    }

    /**
     * As {@link #share}, for long work, which always waits its turn among the heavy jobs.
     *
     * @param bytes the memory that the reader needs beside the replay
     */
    public <T> T study(
            RoomStore.StoredRoom room, Moment moment, Object purpose, long bytes, Function<Replay, T> reader) {
        var job = new WorkQueue.Job(
                room.id(),
                Math.max(replayBytes(room, moment) + bytes, WorkQueue.CHEAP_BYTES + 1),
                new Request(room.id(), clamp(room, moment), purpose));
        return queue.run(job, () -> verified(room, moment, reader));
    }

    /** Roughly the memory that opening a moment needs. It may read the store. */
    public long replayBytes(RoomStore.StoredRoom room, Moment moment) {
        // Nowhere but inside a jump is a moment so far from its checkpoint.
        boolean deepInJump = moment.generation() < room.moment().generation()
                && moment.generation() > CheckpointSchedule.MOST_GENERATIONS
                && moment.generation() - keyBefore(room, moment).moment().generation()
                        > CheckpointSchedule.MOST_GENERATIONS;
        return room.summary().replayBytes() + (deepInJump ? jumps.memoryBytes() : 0);
    }

    /** The board at a moment, for a caller that has its turn in the queue already. */
    public BoardImage boardAt(RoomStore.StoredRoom room, Moment moment) {
        return pastBoard(room, moment).cells();
    }

    private PastBoard pastBoard(RoomStore.StoredRoom room, Moment moment) {
        BoardKey key = new BoardKey(room.id(), clamp(room, moment));
        PastBoard board = boards.getIfPresent(key);
        if (board == null) {
            board = verified(
                    room,
                    moment,
                    replay -> new PastBoard(
                            replay.game().board().world().rule(),
                            replay.game().board().image()));
            boards.put(key, board);
        }
        return board;
    }

    /** A room's timeline. Only a room that has not been live since format 1 has none stored, and needs a replay. */
    public Timeline.State timeline(RoomStore.StoredRoom room) {
        return store.timeline(room.id())
                .orElseGet(() -> share(
                        room,
                        room.moment(),
                        "timeline",
                        0,
                        replay -> replay.game().timeline().state()));
    }

    /** The live cells of each colour at a room's newest moment. */
    public Population population(RoomStore.StoredRoom room) {
        RoomStore.BoardSummary board = room.summary().board();
        return board != null
                ? board.population()
                : share(
                        room,
                        room.moment(),
                        "population",
                        0,
                        replay -> replay.game().board().population());
    }

    /** What the file said from which the room's history began. */
    public Caption caption(RoomStore.StoredRoom room) {
        return store.caption(room.id());
    }

    public Moment oldest(RoomStore.StoredRoom room) {
        return store.oldestCheckpoint(room.id())
                .orElseThrow(RoomStore::noSuchRoom)
                .moment();
    }

    /** Gives {@code loader} a replay that stands at the room's newest checkpoint, and can undo. */
    public <T> T load(RoomStore.StoredRoom room, Function<Replay, T> loader) {
        // Under an owner of its own, so that a join does not wait behind the room's exports.
        return queue.run(new WorkQueue.Job("load " + room.id(), room.summary().replayBytes()), () -> {
            RoomStore.CheckpointKey key = keyBefore(room, room.moment());
            Checkpoint stored = checkpoint(key);
            UndoLog.State undo = store.undoLog(key).orElse(UndoLog.State.EMPTY);
            return loader.apply(
                    new Replay(store, room, key, new Checkpoint(stored.state(), stored.board(), undo), jumps));
        });
    }

    /** Nothing is returned from a replay whose board the next stored checksum contradicts. */
    private <T> T verified(RoomStore.StoredRoom room, Moment moment, Function<Replay, T> reader) {
        RoomStore.CheckpointKey key = keyBefore(room, clamp(room, moment));
        Checkpoint start = checkpoints.getIfPresent(key);
        if (start == null) {
            start = checkpoint(key);
            checkpoints.put(key, start);
        }
        Replay replay = new Replay(store, room, key, start, jumps);
        replay.advanceTo(moment);
        T result = reader.apply(replay);
        replay.advanceToChecksum();
        return result;
    }

    /** Refuses a moment in the future, and names the present one exactly. */
    private static Moment clamp(RoomStore.StoredRoom room, Moment moment) {
        Moment newest = room.moment();
        boolean reached = moment.generation() <= newest.generation()
                && (moment.edit() <= newest.edit() || moment.equals(Moment.endOf(moment.generation())));
        Refusal.unless(
                reached,
                ErrorCode.NOT_FOUND,
                "The room has not reached that moment; it is at generation " + newest.generation());
        return moment.isAfter(newest) ? newest : moment;
    }

    private RoomStore.CheckpointKey keyBefore(RoomStore.StoredRoom room, Moment moment) {
        return store.checkpointBefore(room.id(), moment)
                .orElseThrow(() -> moment.equals(room.moment())
                                && store.oldestCheckpoint(room.id()).isEmpty()
                        ? DamagedDataException.ofRoom(room.id(), "it has no checkpoint", null)
                        : pruned());
    }

    private Checkpoint checkpoint(RoomStore.CheckpointKey key) {
        return store.checkpoint(key).orElseThrow(History::pruned);
    }
}
