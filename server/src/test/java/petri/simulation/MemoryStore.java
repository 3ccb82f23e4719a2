package petri.simulation;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import petri.chat.ChatLog;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.error.StorageException;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Moment;
import petri.game.Timeline;
import petri.game.command.UndoOutcome;
import petri.game.undo.UndoLog;
import petri.journal.RoomStore;
import petri.life.Overview;
import petri.life.TiledCells;
import petri.limits.Costs;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.store.SearchText;

/** A plain store in memory. Its sizes are estimates, since it encodes nothing. */
class MemoryStore implements RoomStore {
    private static final int STATE_BYTES = 500;
    private static final int ENTRIES_PER_PAGE = 7;
    private static final Duration UPLOAD_LIFE = Duration.ofHours(1);
    private static final Duration PLAYERS_LIFE = Duration.ofSeconds(30);

    private record Upload(TiledCells cells, Caption caption, Instant expiresAt) {
        long bytes() {
            return uploadBytes(cells) + captionBytes(caption);
        }
    }

    private static final class Records {
        final NavigableMap<Long, Entry> journal = new TreeMap<>();
        final Map<CheckpointKey, Checkpoint> checkpoints = new LinkedHashMap<>();
        StoredRoom room;
        Overview thumbnail;
        Caption caption;
        Timeline.State timeline;
        ChatLog.State chat = ChatLog.State.EMPTY;
        Map<CheckpointKey, UndoLog.State> undoLog;
        Instant usedAt;

        long bytes() {
            return journal.values().stream()
                            .mapToLong(entry -> Costs.journalBytes(entry.event()))
                            .sum()
                    + checkpoints.values().stream()
                            .mapToLong(kept -> STATE_BYTES + kept.board().sizeBytes())
                            .sum();
        }

        CheckpointKey oldest() {
            return checkpoints.keySet().iterator().next();
        }
    }

    private final Map<String, Records> rooms = new TreeMap<>();
    private final Map<String, Upload> uploads = new HashMap<>();
    private final Limits limits;
    private final InstantSource clock;

    MemoryStore(Limits limits, InstantSource clock) {
        this.limits = limits;
        this.clock = clock;
    }

    static long uploadBytes(TiledCells cells) {
        return cells.population();
    }

    @Override
    public synchronized boolean create(NewRoom created) {
        StoredRoom room = created.room();
        Records records = new Records();
        records.room = room;
        records.caption = created.caption();
        write(records, Batch.opening(created));
        return rooms.putIfAbsent(room.id(), records) == null;
    }

    @Override
    public synchronized Optional<StoredRoom> find(String id) {
        return records(id).map(this::asSeenNow);
    }

    @Override
    public Optional<Nameplate> nameplate(String id) {
        return find(id).map(room -> new Nameplate(id, room.summary().settings().name(), room.hostTokenHash()));
    }

    @Override
    public synchronized boolean claim(StoredRoom seen) {
        Records records = rooms.get(seen.id());
        if (records == null || records.room.epoch() != seen.epoch() || records.room.position() != seen.position()) {
            return false;
        }
        records.room = changed(records.room, seen.epoch() + 1, seen.position(), records.room.summary());
        return records.room.moment().equals(seen.moment());
    }

    @Override
    public synchronized CompletableFuture<Void> append(Batch batch) {
        Records records = rooms.get(batch.room());
        if (records == null || records.room.epoch() != batch.epoch()) {
            return CompletableFuture.failedFuture(
                    new Refusal(ErrorCode.RESTARTING, "The room has moved or been deleted"));
        }
        if (batch.entries().stream().anyMatch(entry -> records.journal.containsKey(entry.position()))) {
            return CompletableFuture.failedFuture(new StorageException("An entry is stored already", null));
        }
        write(records, batch);
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public synchronized Optional<CheckpointKey> checkpointBefore(String id, Moment moment) {
        return records(id).stream()
                .flatMap(records -> records.checkpoints.keySet().stream())
                .filter(key -> !key.moment().isAfter(moment))
                .reduce((older, newer) -> newer);
    }

    @Override
    public synchronized Optional<CheckpointKey> oldestCheckpoint(String id) {
        return records(id).map(Records::oldest);
    }

    @Override
    public synchronized Optional<Checkpoint> checkpoint(CheckpointKey key) {
        return records(key.room()).map(records -> records.checkpoints.get(key));
    }

    @Override
    public synchronized Optional<UndoLog.State> undoLog(CheckpointKey key) {
        return records(key.room()).map(records -> records.undoLog.get(key));
    }

    @Override
    public synchronized Optional<Timeline.State> timeline(String id) {
        return records(id).map(records -> records.timeline);
    }

    @Override
    public synchronized ChatLog.State chat(String id) {
        return records(id).map(records -> records.chat).orElse(ChatLog.State.EMPTY);
    }

    @Override
    public synchronized List<Entry> entriesAfter(String id, long position) {
        return records(id)
                .map(records -> records.journal.tailMap(position, false).values().stream()
                        .limit(ENTRIES_PER_PAGE)
                        .toList())
                .orElse(List.of());
    }

    @Override
    public synchronized Optional<Overview> thumbnail(String id) {
        return records(id).map(records -> records.thumbnail);
    }

    @Override
    public synchronized Listing list(Scope scope, String text, int offset, int limit) {
        String wanted = SearchText.of(text);
        List<StoredRoom> found = rooms.values().stream()
                .map(this::asSeenNow)
                .filter(room ->
                        room.summary().settings().listed() && searchName(room).contains(wanted))
                .sorted(Comparator.comparingInt(
                                (StoredRoom room) -> -room.summary().status().players())
                        .thenComparing(MemoryStore::searchName))
                .toList();
        return new Listing(found.stream().skip(offset).limit(limit).toList(), found.size());
    }

    @Override
    public synchronized void delete(String id) {
        rooms.remove(id);
    }

    @Override
    public synchronized List<String> deleteUnusedFor(Duration time) {
        List<String> unused = rooms.keySet().stream()
                .filter(id -> isUnusedFor(rooms.get(id), time))
                .toList();
        unused.forEach(rooms::remove);
        return unused;
    }

    @Override
    public synchronized Usage usage() {
        return new Usage(
                rooms.size(),
                rooms.values().stream().mapToLong(Records::bytes).sum(),
                rooms.values().stream()
                                .flatMap(records -> records.undoLog.values().stream())
                                .mapToLong(UndoLog.State::sizeBytes)
                                .sum()
                        + rooms.values().stream()
                                .mapToLong(records -> captionBytes(records.caption))
                                .sum());
    }

    @Override
    public synchronized Caption caption(String id) {
        return records(id).map(records -> records.caption).orElse(Caption.NONE);
    }

    @Override
    public synchronized boolean putUpload(String handle, TiledCells cells, Caption caption, long maxBytes) {
        uploads.keySet().removeIf(other -> upload(other).isEmpty());
        Upload upload = new Upload(cells, caption, clock.instant().plus(UPLOAD_LIFE));
        return uploads.values().stream().mapToLong(Upload::bytes).sum() + upload.bytes() <= maxBytes
                && uploads.putIfAbsent(handle, upload) == null;
    }

    @Override
    public Optional<TiledCells> upload(String handle) {
        return kept(handle).map(Upload::cells);
    }

    @Override
    public Caption uploadCaption(String handle) {
        return kept(handle).map(Upload::caption).orElse(Caption.NONE);
    }

    @Override
    public int uploadTiles(String handle) {
        return upload(handle).map(cells -> cells.parts().size()).orElse(0);
    }

    private synchronized Optional<Upload> kept(String handle) {
        return Optional.ofNullable(uploads.get(handle))
                .filter(upload -> !upload.expiresAt().isBefore(clock.instant()));
    }

    private static long captionBytes(Caption caption) {
        return caption.equals(Caption.NONE) ? 0 : caption.toString().length();
    }

    private void write(Records records, Batch batch) {
        records.room = changed(records.room, batch.epoch(), batch.position(), batch.summary());
        records.usedAt = clock.instant();
        records.thumbnail = requireNonNullElse(batch.thumbnail(), records.thumbnail);
        records.timeline = requireNonNullElse(batch.timeline(), records.timeline);
        records.chat = requireNonNullElse(batch.chat(), records.chat);
        batch.entries().forEach(entry -> records.journal.put(entry.position(), asStored(entry)));
        Checkpoint checkpoint = batch.checkpoint();
        if (checkpoint != null) {
            CheckpointKey key = new CheckpointKey(batch.room(), batch.position(), records.room.moment());
            records.checkpoints.putIfAbsent(key, new Checkpoint(checkpoint.state(), checkpoint.board(), null));
            records.undoLog = Map.of(key, checkpoint.undo());
            while (records.checkpoints.size() > 1 && records.bytes() > limits.historyBytes()) {
                records.checkpoints.remove(records.oldest());
                records.journal.headMap(records.oldest().position(), true).clear();
            }
        }
    }

    private static Entry asStored(Entry entry) {
        if (entry.event() instanceof Event.Accepted accepted && accepted.command() instanceof UndoOutcome outcome) {
            UndoOutcome stored = new UndoOutcome(outcome.edits(), outcome.stand(), outcome.patch(), List.of());
            return new Entry(
                    entry.position(),
                    entry.moment(),
                    new Event.Accepted(accepted.player(), accepted.id(), stored),
                    entry.checksum());
        }
        return entry;
    }

    private Optional<Records> records(String id) {
        return Optional.ofNullable(rooms.get(id));
    }

    private StoredRoom asSeenNow(Records records) {
        StoredRoom room = records.room;
        Summary asleep = new Summary(
                room.summary().settings(),
                room.summary().status().asleep(),
                room.summary().board());
        return isUnusedFor(records, PLAYERS_LIFE) ? changed(room, room.epoch(), room.position(), asleep) : room;
    }

    private boolean isUnusedFor(Records records, Duration time) {
        return records.usedAt.plus(time).isBefore(clock.instant());
    }

    private static StoredRoom changed(StoredRoom room, long epoch, long position, Summary summary) {
        return new StoredRoom(room.id(), room.hostTokenHash(), epoch, position, summary);
    }

    private static String searchName(StoredRoom room) {
        return SearchText.of(room.summary().settings().name());
    }
}
