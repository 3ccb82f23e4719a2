package petri.store;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import petri.game.Checkpoint;
import petri.game.Moment;
import petri.game.result.PuzzleOutcome;
import petri.game.settings.Settings;
import petri.game.undo.UndoLog;
import petri.journal.RoomStore;
import petri.limits.Limits;
import petri.store.codec.CellCodec;
import petri.store.codec.StoredJson;
import petri.store.codec.UndoLogCodec;

/** A batch, encoded and ready to be written. Each of its statements checks the room's epoch. */
final class PackedBatch {
    private static final String AT_EPOCH = " FROM rooms WHERE id = :room AND epoch = :epoch";

    private final RoomStore.Batch batch;
    private final String summary;
    private final List<byte[]> events;
    private final List<byte[]> checkpoint;
    private final byte @Nullable [] undoLog;
    private final byte @Nullable [] thumbnail;
    private final byte @Nullable [] timeline;
    private final byte @Nullable [] chat;
    private final List<PackedMatch> matches;

    PackedBatch(RoomStore.Batch batch) {
        this.batch = batch;
        Checkpoint taken = batch.checkpoint();
        summary = StoredJson.toJson(batch.summary());
        events = batch.entries().stream()
                .map(entry -> StoredJson.pack(entry.event()))
                .toList();
        checkpoint = taken == null ? List.of() : List.of(StoredJson.pack(taken.state()), CellCodec.pack(taken.board()));
        undoLog = taken == null ? null : UndoLogCodec.pack(requireNonNullElse(taken.undo(), UndoLog.State.EMPTY));
        timeline = batch.timeline() == null ? null : StoredJson.pack(batch.timeline());
        chat = batch.chat() == null ? null : StoredJson.pack(batch.chat());
        matches = batch.matches().stream().map(PackedMatch::new).toList();
        thumbnail = batch.thumbnail() == null ? null : StoredJson.pack(batch.thumbnail());
    }

    /** False, with nothing written, if the room is not at the batch's epoch. */
    boolean writeTo(Handle handle, long nowMillis, Limits limits) {
        Settings settings = batch.summary().settings();
        PuzzleOutcome outcome = requireNonNullElse(batch.summary().status().outcome(), PuzzleOutcome.UNTRIED);
        Map<String, Object> fence = Map.of("room", batch.room(), "epoch", batch.epoch());
        int updated = handle.createUpdate("""
                        UPDATE rooms SET last_position = :position, listed_name = :name, search_name = :search, players = :players,
                          stored_bytes = stored_bytes + :bytes, used_at = :now, summary = :summary, live_match = :live,
                          attempts = :attempts, best_cells = :best,
                          occupied_at = CASE WHEN :players > 0 THEN :now ELSE occupied_at END
                        WHERE id = :room AND epoch = :epoch""")
                .bindMap(fence)
                .bind("position", batch.position())
                .bind("name", settings.listed() ? SearchText.of(settings.name()) : null)
                .bind("search", SearchText.of(settings.name()))
                .bind("players", batch.summary().status().players())
                .bind(
                        "bytes",
                        Stream.concat(events.stream(), checkpoint.stream())
                                .mapToLong(blob -> blob.length)
                                .sum())
                .bind("now", nowMillis)
                .bind("summary", summary)
                .bind("attempts", outcome.attempts())
                .bind("best", outcome.best())
                .bind("live", batch.summary().isLiveMatch() ? 1 : 0)
                .execute();
        if (updated == 0) {
            return false;
        }
        writeEntries(handle, fence);
        matches.forEach(match -> match.writeTo(handle, batch.room(), nowMillis));
        batch.solved().forEach(solved -> SqlProgressStore.write(handle, solved, nowMillis));
        replace(handle, fence, "thumbnails", "overview", thumbnail);
        replace(handle, fence, "timelines", "timeline", timeline);
        replace(handle, fence, "chats", "log", chat);
        if (!checkpoint.isEmpty()) {
            Moment moment = batch.summary().status().moment();
            handle.createUpdate(
                            "INSERT INTO undo_logs SELECT id, :generation, :position, :log" + AT_EPOCH
                                    + " ON CONFLICT (room) DO UPDATE"
                                    + " SET generation = excluded.generation, entry_position = excluded.entry_position, log = excluded.log")
                    .bindMap(fence)
                    .bind("generation", moment.generation())
                    .bind("position", batch.position())
                    .bind("log", undoLog)
                    .execute();
            handle.createUpdate("INSERT INTO checkpoints SELECT id, :generation, :position, :edit, :state, :board"
                            + AT_EPOCH + " ON CONFLICT DO NOTHING")
                    .bindMap(fence)
                    .bind("generation", moment.generation())
                    .bind("position", batch.position())
                    .bind("edit", moment.edit())
                    .bind("state", checkpoint.get(0))
                    .bind("board", checkpoint.get(1))
                    .execute();
            Pruner.prune(handle, batch.room(), limits);
        }
        return true;
    }

    /** Writes a room's one row of a table, if the batch has a new one. */
    private static void replace(
            Handle handle, Map<String, Object> fence, String table, String column, byte @Nullable [] blob) {
        if (blob != null) {
            handle.createUpdate("INSERT INTO " + table + " SELECT id, :blob" + AT_EPOCH
                            + " ON CONFLICT (room) DO UPDATE SET " + column + " = excluded." + column)
                    .bindMap(fence)
                    .bind("blob", blob)
                    .execute();
        }
    }

    private void writeEntries(Handle handle, Map<String, Object> fence) {
        if (events.isEmpty()) {
            return;
        }
        var inserts = handle.prepareBatch(
                "INSERT INTO journal SELECT id, :position, :generation, :edit, :event, :checksum" + AT_EPOCH);
        for (int i = 0; i < events.size(); i++) {
            RoomStore.Entry entry = batch.entries().get(i);
            inserts.bindMap(fence)
                    .bind("position", entry.position())
                    .bind("generation", entry.moment().generation())
                    .bind("edit", entry.moment().edit())
                    .bind("event", events.get(i))
                    .bind("checksum", entry.checksum())
                    .add();
        }
        inserts.execute();
    }
}
