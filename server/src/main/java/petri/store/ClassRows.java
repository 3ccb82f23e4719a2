package petri.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.classroom.ClassBoard;
import petri.classroom.ClassSettings;
import petri.classroom.ClassStore;
import petri.classroom.Classroom;
import petri.classroom.Pupil;
import petri.error.DamagedDataException;
import petri.game.result.PuzzleOutcome;
import petri.store.codec.StoredJson;

/** Reads and writes the rows of a class and its pupils. */
final class ClassRows {
    private static final Logger LOG = LoggerFactory.getLogger(ClassRows.class);

    private ClassRows() {}

    /** False if the code is taken. */
    static boolean insert(Handle handle, Classroom classroom, ClassStore.@Nullable KeptToken token) {
        Classroom.Header header = classroom.header();
        return bindState(handle.createUpdate("""
                                INSERT INTO classes
                                SELECT :code, :token, :key, :sealed, :title, :search, :steps, :settings, :last, 0, :now, :now, 0
                                WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE id = :code) ON CONFLICT DO NOTHING"""), classroom)
                        .bind("token", header.teacherTokenHash())
                        .bind("key", token == null ? null : token.keyHash())
                        .bind("sealed", token == null ? new byte[0] : token.sealed())
                        .bind("steps", header.steps())
                        .bind("now", header.createdAt())
                        .execute()
                == 1;
    }

    /** One statement, so that the pupils are those of the revision. */
    static Optional<Classroom> read(Handle handle, String code) {
        return handle.select("""
                        SELECT teacher_token_hash, steps, created_at, used_at, revision, title, settings, last_number,
                          number, key_hash, name, step, asked_at, removed, present_until
                        FROM classes LEFT JOIN pupils ON class = code WHERE code = ? AND deleted = 0 ORDER BY number""", code).scanResultSet((results, context) -> {
            ResultSet row = results.get();
            return row.next() ? Optional.of(classroom(code, row)) : Optional.empty();
        });
    }

    static Optional<Classroom> readUnlessDamaged(Handle handle, String code) {
        try {
            return read(handle, code);
        } catch (DamagedDataException e) {
            LOG.error("{}", e.getMessage());
            return Optional.empty();
        }
    }

    static void update(Handle handle, Classroom before, Classroom after) {
        String code = after.code();
        bindState(handle.createUpdate("""
                        UPDATE classes SET title = :title, search_title = :search, settings = :settings,
                          last_number = :last, revision = revision + 1
                        WHERE code = :code"""), after).execute();
        Set<Integer> kept = after.pupils().stream().map(Pupil::number).collect(Collectors.toSet());
        before.pupils().stream()
                .filter(pupil -> !kept.contains(pupil.number()))
                .forEach(gone ->
                        handle.execute("DELETE FROM pupils WHERE class = ? AND number = ?", code, gone.number()));
        Set<Pupil> unchanged = Set.copyOf(before.pupils());
        after.pupils().stream().filter(pupil -> !unchanged.contains(pupil)).forEach(pupil -> put(handle, code, pupil));
    }

    static List<ClassBoard> boards(Handle handle, String code) {
        return handle.select("""
                        SELECT room, pupil, step, attempts, best_cells, used_at FROM class_boards JOIN rooms ON id = room
                        WHERE class = ? ORDER BY step, pupil""", code)
                .map((row, context) -> new ClassBoard(
                        row.getString(1),
                        new ClassBoard.Slot(row.getInt(2), row.getInt(3)),
                        new PuzzleOutcome(row.getInt(4), row.getObject(5) == null ? null : row.getInt(5)),
                        row.getLong(6)))
                .list();
    }

    private static Update bindState(Update statement, Classroom classroom) {
        return statement
                .bind("code", classroom.code())
                .bind("title", classroom.title())
                .bind("search", SearchText.of(classroom.title()))
                .bind("settings", StoredJson.toJson(classroom.settings()))
                .bind("last", classroom.lastNumber());
    }

    private static void put(Handle handle, String code, Pupil pupil) {
        handle.createUpdate("""
                        INSERT INTO pupils VALUES (:code, :number, :key, :name, :step, :asked, :removed, :present)
                        ON CONFLICT (class, number) DO UPDATE SET key_hash = :key, name = :name, step = :step,
                          asked_at = :asked, removed = :removed, present_until = :present""")
                .bind("code", code)
                .bind("number", pupil.number())
                .bind("key", pupil.keyHash())
                .bind("name", pupil.name())
                .bind("step", pupil.step())
                .bind("asked", pupil.askedAt())
                .bind("removed", pupil.removed() ? 1 : 0)
                .bind("present", pupil.presentUntil())
                .execute();
    }

    /** Reads from the row that it stands on to the last. */
    private static Classroom classroom(String code, ResultSet row) throws SQLException {
        var header = new Classroom.Header(
                code,
                row.getString("teacher_token_hash"),
                row.getInt("steps"),
                row.getLong("created_at"),
                row.getLong("used_at"),
                row.getLong("revision"));
        String title = row.getString("title");
        String json = row.getString("settings");
        int lastNumber = row.getInt("last_number");
        List<Pupil> pupils = new ArrayList<>();
        for (boolean more = row.getObject("number") != null; more; more = row.next()) {
            pupils.add(new Pupil(
                    row.getInt("number"),
                    row.getString("key_hash"),
                    row.getString("name"),
                    row.getInt("step"),
                    row.getObject("asked_at") == null ? null : row.getLong("asked_at"),
                    row.getInt("removed") == 1,
                    row.getLong("present_until")));
        }
        ClassSettings settings =
                StoredJson.decodeForClass(code, "its record", () -> StoredJson.fromJson(json, ClassSettings.class));
        return new Classroom(header, title, settings, lastNumber, List.copyOf(pupils));
    }
}
