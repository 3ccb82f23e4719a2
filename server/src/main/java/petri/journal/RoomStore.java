package petri.journal;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import petri.chat.ChatLog;
import petri.error.DamagedDataException;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.error.StorageException;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Phase;
import petri.game.Status;
import petri.game.Timeline;
import petri.game.result.FinishedMatch;
import petri.game.result.SolvedPuzzle;
import petri.game.settings.Settings;
import petri.game.undo.UndoLog;
import petri.life.Board;
import petri.life.Overview;
import petri.life.Population;
import petri.life.TiledCells;
import petri.life.Tiles;
import petri.life.World;
import petri.limits.Costs;
import petri.pattern.Caption;
import petri.protocol.RoomInfo;

/**
 * Where rooms are kept. Any thread may call it. All but {@link #append} block, and throw {@link StorageException} when
 * the storage fails or {@link DamagedDataException} when a record is unreadable.
 */
public interface RoomStore {
    /** What is known of a room without replaying it. Its status names the newest stored moment. */
    record Summary(
            Settings settings, Status status, @Nullable BoardSummary board) {
        /** A replay holds a checkpoint, the board with its next generation, and what is made of it. */
        private static final int REPLAY_COPIES = 4;

        /** Going through a bounded board is work even if it is empty. */
        private static final int EMPTY_TILE_BYTES = 64;

        /** {@code earlierPeakBytes} is the largest that the board is known to have been. */
        public static Summary of(Game game, boolean overloaded, long earlierPeakBytes) {
            Board board = game.board();
            return new Summary(
                    game.settings(),
                    Status.of(game, overloaded),
                    new BoardSummary(
                            board.checksum(), board.population(), Math.max(earlierPeakBytes, board.sizeBytes())));
        }

        /** Whether a match is being played here that anyone may find and watch. */
        public boolean isLiveMatch() {
            Phase phase = status.phase();
            return phase != null
                    && phase.isInPlay()
                    && status.players() > 0
                    && !settings.closed()
                    && (settings.listed() || settings.mode().rated());
        }

        /** Format 1 did not store it, so there it is the most that is likely. */
        public long peakBytes() {
            World world = settings.world();
            return board != null
                    ? board.peakBytes()
                    : Tiles.mostBytes(world.rule())
                            * (world.bounded() ? world.tileColumns() * world.tileRows() : Tiles.SIDE * Tiles.SIDE);
        }

        long peakTiles() {
            World world = settings.world();
            return Math.min(
                    peakBytes() / Tiles.LEAST_BYTES,
                    world.bounded() ? (long) world.tileColumns() * world.tileRows() : Long.MAX_VALUE);
        }

        /** Roughly the memory that a replay of any of the room's moments needs. */
        public long replayBytes() {
            return replayBytes(settings.world(), peakBytes());
        }

        static long replayBytes(World world, long peakBytes) {
            return REPLAY_COPIES * (peakBytes + (long) EMPTY_TILE_BYTES * world.tileColumns() * world.tileRows());
        }
    }

    /** The newest stored board. {@code peakBytes} is the largest that {@link Board#sizeBytes()} has ever been. */
    record BoardSummary(long checksum, Population population, long peakBytes) {}

    /** {@code position} is that of the newest journal entry. */
    record StoredRoom(String id, String hostTokenHash, long epoch, long position, Summary summary) {
        public RoomInfo info() {
            return RoomInfo.of(id, summary.settings(), summary.status(), null);
        }

        public Moment moment() {
            return summary.status().moment();
        }
    }

    /** An event with its place in the journal, from 1, and the moment and the board's checksum just after it. Format 1 has no checksums. */
    record Entry(
            long position,
            Moment moment,
            Event event,
            @Nullable Long checksum) {}

    /** Names a checkpoint, which includes the entries up to {@code position}. */
    record CheckpointKey(String room, long position, Moment moment) {}

    /** What a room's writer stores in one go. A checkpoint is of the state at the batch's end. Nobody waits for a batch that is not urgent. */
    record Batch(
            String room,
            long epoch,
            long position,
            List<Entry> entries,
            Summary summary,
            @Nullable Checkpoint checkpoint,
            @Nullable Overview thumbnail,
            Timeline.@Nullable State timeline,
            ChatLog.@Nullable State chat,
            List<FinishedMatch> matches,
            List<SolvedPuzzle> solved,
            boolean urgent) {
        /** What is stored with a new room. */
        public static Batch opening(NewRoom created) {
            StoredRoom room = created.room();
            Checkpoint first = created.first();
            return new Batch(
                    room.id(),
                    room.epoch(),
                    0,
                    List.of(),
                    room.summary(),
                    first,
                    created.thumbnail(),
                    first.state().timeline(),
                    null,
                    List.of(),
                    List.of(),
                    true);
        }

        /** Roughly the heap that its cells hold. */
        public long sizeBytes() {
            return entries.stream()
                            .mapToLong(entry -> Costs.journalBytes(entry.event()))
                            .sum()
                    + matches.stream().mapToLong(FinishedMatch::sizeBytes).sum()
                    + (checkpoint == null ? 0 : checkpoint.sizeBytes());
        }
    }

    /** A room that is yet to be stored. */
    record NewRoom(StoredRoom room, Checkpoint first, Overview thumbnail, Caption caption) {}

    /** Which rooms a search goes through. */
    enum Scope {
        /** The listed ones that the operator has not barred. */
        LISTED,
        /** The listed ones that the operator has approved. */
        APPROVED,
        /** Every room but the boards of classes. The text may then also be a room's code. */
        ALL
    }

    record Listing(List<StoredRoom> rooms, int total) {}

    /** {@code bytes} are those of history, and {@code otherBytes} those of undo logs, captions and classes' lessons. */
    record Usage(long rooms, long bytes, long otherBytes) {}

    static Refusal noSuchRoom() {
        return new Refusal(ErrorCode.NO_SUCH_ROOM, "There is no such room");
    }

    static Refusal idTaken() {
        return new Refusal(ErrorCode.BUSY, "The code drawn for the room was taken; try again");
    }

    /** What deleting a room needs to know, which can be read even if its summary is damaged. Its name is then empty. */
    record Nameplate(String id, String name, String hostTokenHash) {}

    /** False if the id is taken. */
    boolean create(NewRoom room);

    Optional<StoredRoom> find(String id);

    default StoredRoom get(String id) {
        return find(id).orElseThrow(RoomStore::noSuchRoom);
    }

    Optional<Nameplate> nameplate(String id);

    /** Raises the epoch by one, which fences off every earlier writer. False if the room has changed since it was read. */
    boolean claim(StoredRoom seen);

    /** Completes once the batch is synced. It fails, with nothing stored, if the room is no longer at the batch's epoch. */
    CompletableFuture<Void> append(Batch batch);

    /** The newest checkpoint that is not after a moment. */
    Optional<CheckpointKey> checkpointBefore(String id, Moment moment);

    Optional<CheckpointKey> oldestCheckpoint(String id);

    /** Without its undo log. Empty if it has just been pruned. */
    Optional<Checkpoint> checkpoint(CheckpointKey key);

    /** Only the newest checkpoint has one, and none of format 1. */
    Optional<UndoLog.State> undoLog(CheckpointKey key);

    /** As of the last checkpoint or {@link Batch} that had one. */
    Optional<Timeline.State> timeline(String id);

    /** As of the last {@link Batch} that had one. A room is worth more than its chat, so a damaged one counts as empty. */
    ChatLog.State chat(String id);

    /** Some of the entries after a position, in order: at least one if there are any. */
    List<Entry> entriesAfter(String id, long position);

    Optional<Overview> thumbnail(String id);

    /** That of the file which the room was made from, if any. */
    Caption caption(String id);

    /** The rooms whose name holds a text, case and accents aside, the busiest first. */
    Listing list(Scope scope, String text, int offset, int limit);

    void delete(String id);

    /** Deletes some of the rooms that nobody has used for a time, and returns their ids. A class's boards go only with the class. */
    List<String> deleteUnusedFor(Duration time);

    Usage usage();

    /** Keeps a pattern for an hour. False if uploads would then take more than {@code maxBytes}. */
    boolean putUpload(String handle, TiledCells cells, Caption caption, long maxBytes);

    Caption uploadCaption(String handle);

    Optional<TiledCells> upload(String handle);

    /** How many tiles an upload has, without reading them. It is 0 if there is no such upload. */
    int uploadTiles(String handle);

    default TiledCells getUpload(String handle) {
        return upload(handle)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.NOT_FOUND, "That upload is unknown or has expired; upload the pattern again"));
    }
}
