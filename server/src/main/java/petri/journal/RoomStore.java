package petri.journal;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import petri.error.DamagedRoomException;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.error.StorageException;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Moment;
import petri.game.Settings;
import petri.game.Status;
import petri.life.Overview;
import petri.life.TiledCells;
import petri.protocol.RoomInfo;

/**
 * Where rooms are kept. Any thread may call it. All but {@link #append} block, and throw {@link StorageException} when
 * the storage fails or {@link DamagedRoomException} when a record is unreadable.
 */
public interface RoomStore {
    /** What is known of a room without replaying it. Its status names the newest stored moment. */
    record Summary(Settings settings, Status status) {}

    /** {@code position} is that of the newest journal entry. */
    record StoredRoom(String id, String hostTokenHash, long epoch, long position, Summary summary) {
        public RoomInfo info() {
            return RoomInfo.of(id, summary.settings(), summary.status());
        }

        public Moment moment() {
            return summary.status().moment();
        }
    }

    /** An event with its place in the journal, from 1, and the moment just after it. */
    record Entry(long position, Moment moment, Event event) {}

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
            boolean urgent) {}

    record Listing(List<StoredRoom> rooms, int total) {}

    record Usage(long rooms, long bytes) {}

    static Refusal noSuchRoom() {
        return new Refusal(ErrorCode.NO_SUCH_ROOM, "There is no such room");
    }

    /** False if the id is taken. */
    boolean create(StoredRoom room, Checkpoint first, Overview thumbnail);

    Optional<StoredRoom> find(String id);

    default StoredRoom get(String id) {
        return find(id).orElseThrow(RoomStore::noSuchRoom);
    }

    /** Raises the epoch by one, which fences off every earlier writer. False if the room has changed since it was read. */
    boolean claim(StoredRoom seen);

    /** Completes once the batch is synced. It fails, with nothing stored, if the room is no longer at the batch's epoch. */
    CompletableFuture<Void> append(Batch batch);

    /** The newest checkpoint that is not after a moment. */
    Optional<CheckpointKey> checkpointBefore(String id, Moment moment);

    Optional<CheckpointKey> oldestCheckpoint(String id);

    /** Empty if it has just been pruned. */
    Optional<Checkpoint> checkpoint(CheckpointKey key);

    /** Some of the entries after a position, in order: at least one if there are any. */
    List<Entry> entriesAfter(String id, long position);

    Optional<Overview> thumbnail(String id);

    /** The listed rooms whose name holds a text, the busiest first. */
    Listing list(String text, int offset, int limit);

    void delete(String id);

    /** Deletes some of the rooms that nobody has used for a time, and returns their ids. */
    List<String> deleteUnusedFor(Duration time);

    Usage usage();

    /** Keeps cells for an hour. False if uploads would then take more than {@code maxBytes}. */
    boolean putUpload(String handle, TiledCells cells, long maxBytes);

    Optional<TiledCells> upload(String handle);

    /** How many tiles an upload has, without reading them. It is 0 if there is no such upload. */
    int uploadTiles(String handle);

    default TiledCells getUpload(String handle) {
        return upload(handle)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.NOT_FOUND, "That upload is unknown or has expired; upload the pattern again"));
    }
}
