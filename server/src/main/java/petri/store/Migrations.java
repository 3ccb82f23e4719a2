package petri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.InstantSource;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import petri.error.InvalidInputException;

/** Brings a database to this release's format, by running the numbered scripts that it has not had yet. */
public final class Migrations {
    public static final int FORMAT = 2;

    private Migrations() {}

    /** The handle must be in a transaction that keeps other writers out. Returns the format that it found. */
    public static int apply(Handle handle, String place) {
        handle.execute("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)");
        int found = readableVersion(handle, place);
        for (int version = found + 1; version <= FORMAT; version++) {
            run(handle, String.valueOf(version));
            if (version == 2) {
                respellListedNames(handle);
                fillSearchNames(handle);
            }
            handle.execute("INSERT INTO migrations (version) VALUES (?)", version);
        }
        return found;
    }

    /** The database's format, unless it is one from a newer release. */
    static int readableVersion(Handle handle, String place) {
        int version = handle.select("SELECT COALESCE(MAX(version), 0) FROM migrations")
                .mapTo(Integer.class)
                .one();
        if (version > FORMAT) {
            throw new InvalidInputException(
                    place + " has format " + version + ", from a newer release; this one reads up to " + FORMAT);
        }
        return version;
    }

    public static void run(Handle handle, String name) {
        handle.createScript(script(name)).executeAsSeparateStatements();
    }

    /** Format 1 stored them in lower case only, and SQL has no way to normalise text. */
    private static void respellListedNames(Handle handle) {
        handle
                .select("SELECT id, listed_name FROM rooms WHERE listed_name IS NOT NULL")
                .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                .list()
                .stream()
                .filter(room -> !SearchText.of(room.getValue()).equals(room.getValue()))
                .forEach(room -> handle.execute(
                        "UPDATE rooms SET listed_name = ? WHERE id = ?",
                        SearchText.of(room.getValue()),
                        room.getKey()));
    }

    /** Format 1 has an unlisted room's name only in its summary. A damaged room can still be found by its code. */
    private static void fillSearchNames(Handle handle) {
        PreparedBatch updates = handle.prepareBatch("UPDATE rooms SET search_name = ? WHERE id = ?");
        RoomRows rows = new RoomRows(InstantSource.system());
        handle.select("SELECT " + RoomRows.COLUMNS + " FROM rooms")
                .map((row, context) -> rows.readUnlessDamaged(row))
                .forEach(found -> found.ifPresent(room ->
                        updates.add(SearchText.of(room.summary().settings().name()), room.id())));
        updates.execute();
    }

    private static String script(String name) {
        try (InputStream in = requireNonNull(Migrations.class.getResourceAsStream("/migrations/" + name + ".sql"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
