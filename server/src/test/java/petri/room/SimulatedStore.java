package petri.room;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Checkpoint;
import petri.game.Moment;
import petri.journal.RoomStore;
import petri.life.CellList;
import petri.life.Overview;

/** Storage for one room, in memory, whose writes finish when and how the simulation says. */
final class SimulatedStore implements RoomStore {
    enum Outcome {
        STORED,
        FAILED,
        /** The write reached the disk, but its writer was told otherwise. */
        STORED_BUT_FAILED
    }

    private record Write(Batch batch, CompletableFuture<Void> done) {}

    final List<Entry> journal = new ArrayList<>();
    final Map<CheckpointKey, Checkpoint> checkpoints = new LinkedHashMap<>();
    StoredRoom room;
    Overview thumbnail;
    private final Queue<Write> writes = new ArrayDeque<>();

    boolean finishWrite(Outcome outcome) {
        Write write = writes.poll();
        if (write == null) {
            return false;
        }
        Batch batch = write.batch();
        boolean stored = outcome != Outcome.FAILED && batch.epoch() == room.epoch();
        if (stored) {
            journal.addAll(batch.entries());
            room = new StoredRoom(room.id(), room.hostTokenHash(), room.epoch(), batch.position(), batch.summary());
            thumbnail = requireNonNullElse(batch.thumbnail(), thumbnail);
            if (batch.checkpoint() != null) {
                checkpoints.put(new CheckpointKey(room.id(), batch.position(), room.moment()), batch.checkpoint());
            }
        }
        return stored && outcome == Outcome.STORED
                ? write.done().complete(null)
                : write.done().completeExceptionally(new Refusal(ErrorCode.STORAGE_FAILED, "Simulated"));
    }

    @Override
    public boolean create(StoredRoom created, Checkpoint first, Overview picture) {
        room = created;
        thumbnail = picture;
        return checkpoints.put(new CheckpointKey(room.id(), 0, Moment.START), first) == null;
    }

    @Override
    public Optional<StoredRoom> find(String id) {
        return Optional.of(room);
    }

    @Override
    public boolean claim(StoredRoom seen) {
        room = new StoredRoom(room.id(), room.hostTokenHash(), room.epoch() + 1, room.position(), room.summary());
        return true;
    }

    @Override
    public CompletableFuture<Void> append(Batch batch) {
        Write write = new Write(batch, new CompletableFuture<>());
        writes.add(write);
        return write.done();
    }

    @Override
    public Optional<CheckpointKey> checkpointBefore(String id, Moment moment) {
        return checkpoints.keySet().stream()
                .filter(key -> !key.moment().isAfter(moment))
                .reduce((older, newer) -> newer);
    }

    @Override
    public Optional<CheckpointKey> oldestCheckpoint(String id) {
        return checkpoints.keySet().stream().findFirst();
    }

    @Override
    public Optional<Checkpoint> checkpoint(CheckpointKey key) {
        return Optional.of(checkpoints.get(key));
    }

    @Override
    public List<Entry> entriesAfter(String id, long position) {
        return journal.stream().skip(position).limit(7).toList();
    }

    @Override
    public Usage usage() {
        return new Usage(0, 0);
    }

    @Override
    public Optional<Overview> thumbnail(String id) {
        return Optional.of(thumbnail);
    }

    @Override
    public Listing list(String text, int offset, int limit) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void delete(String id) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<String> deleteUnusedFor(Duration time) {
        throw new UnsupportedOperationException();
    }

    @Override
    public boolean putUpload(String handle, CellList cells, long maxBytes) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Optional<CellList> upload(String handle) {
        return Optional.empty();
    }
}
