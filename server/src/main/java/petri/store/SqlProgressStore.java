package petri.store;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import petri.course.ProgressStore;
import petri.game.result.SolvedPuzzle;

/** Progress in SQL that SQLite and PostgreSQL both understand. */
public final class SqlProgressStore implements ProgressStore {
    private final Database database;

    public SqlProgressStore(Database database) {
        this.database = database;
    }

    /** The transaction must have updated the room's row at its epoch, which keeps every other writer of that room out. */
    static void write(Handle handle, SolvedPuzzle solved, long nowMillis) {
        for (String keyHash : solved.keyHashes()) {
            handle.execute("""
                    INSERT INTO puzzle_progress VALUES (?, ?, ?, ?) ON CONFLICT (key_hash, puzzle) DO UPDATE
                    SET cells = excluded.cells, solved_at = excluded.solved_at WHERE excluded.cells < puzzle_progress.cells""", keyHash, solved.puzzle(), solved.cells(), nowMillis);
            handle.execute("""
                    DELETE FROM puzzle_progress WHERE key_hash = ? AND solved_at < (
                      SELECT solved_at FROM puzzle_progress WHERE key_hash = ? ORDER BY solved_at DESC LIMIT 1 OFFSET ?)""", keyHash, keyHash, MOST_PER_KEY - 1);
        }
    }

    @Override
    public SortedMap<String, Integer> solvedBy(String keyHash) {
        return database.read(handle -> handle.select(
                        "SELECT puzzle, cells FROM puzzle_progress WHERE key_hash = ?", keyHash)
                .reduceResultSet(new TreeMap<String, Integer>(), (solved, row, context) -> {
                    solved.put(row.getString(1), row.getInt(2));
                    return solved;
                }));
    }

    @Override
    public Optional<String> roomOf(String keyHash, String puzzle) {
        return database.read(handle -> handle.select(
                        "SELECT room FROM puzzle_rooms WHERE key_hash = ? AND puzzle = ?", keyHash, puzzle)
                .mapTo(String.class)
                .findOne());
    }

    @Override
    public boolean noteRoom(String keyHash, String puzzle, String room, @Nullable String replaced) {
        return database.write(
                handle -> handle.execute("""
                INSERT INTO puzzle_rooms VALUES (?, ?, ?) ON CONFLICT (key_hash, puzzle) DO UPDATE
                SET room = excluded.room WHERE puzzle_rooms.room = ?""", room, keyHash, puzzle, requireNonNullElse(replaced, "")) == 1);
    }

    @Override
    public void keepNewest(int solutions) {
        database.read(handle -> handle.select(
                                "SELECT solved_at FROM puzzle_progress ORDER BY solved_at DESC LIMIT 1 OFFSET ?",
                                solutions)
                        .mapTo(Long.class)
                        .findOne())
                .ifPresent(newestDropped -> database.delete(
                        handle -> handle.execute("DELETE FROM puzzle_progress WHERE solved_at <= ?", newestDropped)));
    }
}
