package petri.store;

import java.sql.ResultSet;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.chat.ChatLog;
import petri.error.DamagedDataException;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Moment;
import petri.game.Timeline;
import petri.game.undo.UndoLog;
import petri.journal.RoomStore;
import petri.life.Overview;
import petri.life.TiledCells;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.runtime.Meters;
import petri.store.codec.CaptionCodec;
import petri.store.codec.CellCodec;
import petri.store.codec.StoredJson;
import petri.store.codec.UndoLogCodec;
import petri.store.codec.UploadCodec;

/** Rooms in SQL that SQLite and PostgreSQL both understand. */
public final class SqlRoomStore implements RoomStore, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SqlRoomStore.class);
    private static final int ENTRIES_PER_PAGE = 128;
    private static final int EXPIRED_AT_ONCE = 1000;
    private static final Duration UPLOAD_LIFE = Duration.ofHours(1);

    private static final String ROOM = "SELECT " + RoomRows.COLUMNS + " FROM rooms ";
    private static final String CHECKPOINT_KEY =
            "SELECT entry_position, generation, edit FROM checkpoints WHERE room = ? ";

    private final Database database;
    private final InstantSource clock;
    private final RoomRows rows;
    private final GroupCommitter committer;

    public SqlRoomStore(Database database, Limits limits, Meters meters, InstantSource clock) {
        this.database = database;
        this.clock = clock;
        this.rows = new RoomRows(clock);
        this.committer = new GroupCommitter(database, limits, meters, clock);
    }

    @Override
    public boolean create(NewRoom room) {
        return database.write(rows.insertion(room));
    }

    @Override
    public Optional<StoredRoom> find(String id) {
        return database.read(
                id,
                handle -> handle.select(ROOM + "WHERE id = ?", id)
                        .map((row, context) -> rows.read(row))
                        .findOne());
    }

    @Override
    public Optional<Nameplate> nameplate(String id) {
        return database.read(
                id,
                handle -> handle.select(ROOM + "WHERE id = ?", id)
                        .map((row, context) -> rows.readNameplate(row))
                        .findOne());
    }

    @Override
    public boolean claim(StoredRoom seen) {
        return database.write(seen.id(), handle -> {
            boolean claimed = handle.execute(
                            "UPDATE rooms SET epoch = epoch + 1 WHERE id = ? AND epoch = ? AND last_position = ?",
                            seen.id(),
                            seen.epoch(),
                            seen.position())
                    == 1;
            // An earlier writer may have stored more generations without an entry. It is fenced off all the same.
            return claimed
                    && handle.select(ROOM + "WHERE id = ?", seen.id())
                            .map((row, context) -> rows.read(row))
                            .one()
                            .moment()
                            .equals(seen.moment());
        });
    }

    @Override
    public CompletableFuture<Void> append(Batch batch) {
        return committer.submit(batch);
    }

    @Override
    public Optional<CheckpointKey> checkpointBefore(String id, Moment moment) {
        return checkpointKey(
                CHECKPOINT_KEY
                        + "AND generation <= ? AND (generation < ? OR edit <= ?) ORDER BY generation DESC, entry_position DESC LIMIT 1",
                id,
                moment.generation(),
                moment.generation(),
                moment.edit());
    }

    @Override
    public Optional<CheckpointKey> oldestCheckpoint(String id) {
        return checkpointKey(CHECKPOINT_KEY + "ORDER BY generation, entry_position LIMIT 1", id);
    }

    @Override
    public Optional<Checkpoint> checkpoint(CheckpointKey key) {
        return database.read(
                        key.room(),
                        handle -> handle.select(
                                        "SELECT state, board FROM checkpoints WHERE room = ? AND generation = ? AND entry_position = ?",
                                        key.room(),
                                        key.moment().generation(),
                                        key.position())
                                .map((row, context) -> List.of(row.getBytes(1), row.getBytes(2)))
                                .findOne())
                .map(blobs -> StoredJson.decode(
                        key.room(),
                        "the checkpoint at generation " + key.moment().generation(),
                        () -> new Checkpoint(
                                StoredJson.unpack(blobs.get(0), Checkpoint.State.class),
                                CellCodec.unpackBoard(blobs.get(1)),
                                null)));
    }

    @Override
    public Optional<UndoLog.State> undoLog(CheckpointKey key) {
        return blob(
                        "SELECT log FROM undo_logs WHERE room = ? AND generation = ? AND entry_position = ?",
                        key.room(),
                        key.moment().generation(),
                        key.position())
                .map(blob -> StoredJson.decode(key.room(), "the undo log", () -> UndoLogCodec.unpack(blob)));
    }

    @Override
    public Optional<Timeline.State> timeline(String id) {
        return blob("SELECT timeline FROM timelines WHERE room = ?", id)
                .map(blob ->
                        StoredJson.decode(id, "the timeline", () -> StoredJson.unpack(blob, Timeline.State.class)));
    }

    @Override
    public ChatLog.State chat(String id) {
        try {
            return blob("SELECT log FROM chats WHERE room = ?", id)
                    .map(blob -> StoredJson.decode(id, "the chat", () -> StoredJson.unpack(blob, ChatLog.State.class)))
                    .orElse(ChatLog.State.EMPTY);
        } catch (DamagedDataException e) {
            LOG.error("{}", e.getMessage());
            return ChatLog.State.EMPTY;
        }
    }

    @Override
    public List<Entry> entriesAfter(String id, long position) {
        // A page ends with its first large entry, so that it never holds many boards.
        return database.read(
                id,
                handle -> handle.select(
                                "SELECT entry_position, generation, edit, event, checksum FROM journal WHERE room = ? AND entry_position > ? ORDER BY entry_position LIMIT ?",
                                id,
                                position,
                                ENTRIES_PER_PAGE)
                        .scanResultSet((results, context) -> {
                            List<Entry> page = new ArrayList<>();
                            ResultSet row = results.get();
                            for (long bytes = 0; bytes < Limits.MIB / 16 && row.next(); ) {
                                byte[] event = row.getBytes(4);
                                bytes += event.length;
                                page.add(new Entry(
                                        row.getLong(1),
                                        new Moment(row.getLong(2), row.getLong(3)),
                                        StoredJson.decode(
                                                id,
                                                "journal entry " + row.getLong(1),
                                                () -> StoredJson.unpack(event, Event.class)),
                                        row.getObject(5) == null ? null : row.getLong(5)));
                            }
                            return page;
                        }));
    }

    @Override
    public Optional<Overview> thumbnail(String id) {
        return blob("SELECT overview FROM thumbnails WHERE room = ?", id)
                .map(blob -> StoredJson.decode(id, "the thumbnail", () -> StoredJson.unpack(blob, Overview.class)));
    }

    @Override
    public Caption caption(String id) {
        return blob("SELECT caption FROM captions WHERE room = ?", id)
                .map(blob -> CaptionCodec.unpack(id, blob))
                .orElse(Caption.NONE);
    }

    @Override
    public Listing list(Scope scope, String text, int offset, int limit) {
        String listed = "listed_name IS NOT NULL AND listed_name LIKE :text ESCAPE '!' AND id ";
        String matching = "WHERE "
                + switch (scope) {
                    case LISTED -> listed + "NOT IN (SELECT room FROM room_rulings WHERE listable = 0)";
                    case APPROVED -> listed + "IN (SELECT room FROM room_rulings WHERE listable = 1)";
                    case ALL ->
                        "(search_name LIKE :text ESCAPE '!' OR id = :code) AND NOT EXISTS (SELECT 1 FROM class_boards WHERE room = id)";
                };
        String order = " ORDER BY CASE WHEN used_at > :awake THEN players ELSE 0 END DESC, "
                + (scope == Scope.ALL ? "used_at DESC" : "listed_name") + ", id LIMIT :limit OFFSET :offset";
        Map<String, Object> arguments = Map.of(
                "text",
                SearchText.holding(text),
                "code",
                SearchText.of(text).replaceAll("[^a-z0-9]", ""),
                "awake",
                rows.awakeSince(),
                "limit",
                limit,
                "offset",
                offset);
        return database.read(handle -> new Listing(
                handle
                        .createQuery(ROOM + matching + order)
                        .bindMap(arguments)
                        .map((row, context) -> rows.readUnlessDamaged(row))
                        .list()
                        .stream()
                        .flatMap(Optional::stream)
                        .toList(),
                handle.createQuery("SELECT COUNT(*) FROM rooms " + matching)
                        .bindMap(arguments)
                        .mapTo(Integer.class)
                        .one()));
    }

    @Override
    public void delete(String id) {
        database.delete(id, handle -> handle.execute("DELETE FROM rooms WHERE id = ?", id));
    }

    @Override
    public List<String> deleteUnusedFor(Duration time) {
        long before = clock.millis() - time.toMillis();
        return database
                .read(handle -> handle.select(
                                "SELECT id FROM rooms WHERE used_at < ? AND NOT EXISTS (SELECT 1 FROM class_boards WHERE room = id) LIMIT ?",
                                before,
                                EXPIRED_AT_ONCE)
                        .mapTo(String.class)
                        .list())
                .stream()
                .filter(id -> expire(id, before))
                .toList();
    }

    @Override
    public Usage usage() {
        return database.read(handle -> handle.select("""
                        SELECT COUNT(*), COALESCE(SUM(stored_bytes), 0),
                          (SELECT COALESCE(SUM(LENGTH(log)), 0) FROM undo_logs)
                            + (SELECT COALESCE(SUM(LENGTH(caption)), 0) FROM captions)
                            + (SELECT COALESCE(SUM(LENGTH(lesson)), 0) FROM class_lessons)
                        FROM rooms""")
                .map((row, context) -> new Usage(row.getLong(1), row.getLong(2), row.getLong(3)))
                .one());
    }

    @Override
    public boolean putUpload(String name, TiledCells cells, Caption caption, long maxBytes) {
        byte[] packed = UploadCodec.pack(cells);
        byte[] words = CaptionCodec.pack(caption);
        return database.write(handle -> {
            handle.execute("DELETE FROM uploads WHERE expires_at < ?", clock.millis());
            long used = handle.select(
                            "SELECT COALESCE(SUM(LENGTH(cells) + COALESCE(LENGTH(caption), 0)), 0) FROM uploads")
                    .mapTo(Long.class)
                    .one();
            return used + packed.length + words.length <= maxBytes
                    && handle.execute(
                                    "INSERT INTO uploads VALUES (?, ?, ?, ?)",
                                    name,
                                    clock.millis() + UPLOAD_LIFE.toMillis(),
                                    packed,
                                    words)
                            == 1;
        });
    }

    @Override
    public Optional<TiledCells> upload(String name) {
        return uploadBytes(name, "cells").map(UploadCodec::unpack);
    }

    @Override
    public Caption uploadCaption(String name) {
        return uploadBytes(name, "caption")
                .map(blob -> CaptionCodec.unpack("upload", blob))
                .orElse(Caption.NONE);
    }

    @Override
    public int uploadTiles(String name) {
        return uploadBytes(name, "SUBSTR(cells, 1, " + UploadCodec.HEAD_BYTES + ")")
                .map(UploadCodec::tileCount)
                .orElse(0);
    }

    @Override
    public void close() {
        committer.close();
        database.close();
    }

    private Optional<byte[]> uploadBytes(String name, String expression) {
        return database.read(handle -> handle.select(
                        "SELECT " + expression + " FROM uploads WHERE handle = ? AND expires_at >= ?",
                        name.replace("\0", ""),
                        clock.millis())
                .mapTo(byte[].class)
                .findOne());
    }

    /** The query's first argument is a room's id. */
    private Optional<byte[]> blob(String query, Object... arguments) {
        return database.read(
                (String) arguments[0],
                handle -> handle.select(query, arguments).mapTo(byte[].class).findOne());
    }

    /** A room that is too damaged to delete must not keep the others from expiring. */
    private boolean expire(String id, long usedBefore) {
        try {
            return database.delete(
                            id,
                            handle -> handle.execute("DELETE FROM rooms WHERE id = ? AND used_at < ?", id, usedBefore))
                    > 0;
        } catch (DamagedDataException e) {
            LOG.error("{}", e.getMessage());
            return false;
        }
    }

    private Optional<CheckpointKey> checkpointKey(String query, Object... arguments) {
        return database.read(
                (String) arguments[0],
                handle -> handle.select(query, arguments)
                        .map((row, context) -> new CheckpointKey(
                                (String) arguments[0], row.getLong(1), new Moment(row.getLong(2), row.getLong(3))))
                        .findOne());
    }
}
