package petri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/** Brings a database to this release's format, by running the numbered scripts that it has not had yet. */
public final class Migrations {
    public static final int FORMAT = 2;

    static final int ROOMS_AT_ONCE = 1000;

    private record SearchNames(String room, @Nullable String inLobby, String forOperator) {}

    private Migrations() {}

    /** The handle must be in a transaction that keeps other writers out. Returns the format that it found. */
    public static int apply(Handle handle, String place) {
        handle.execute("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)");
        int found = readableVersion(handle, place);
        for (int version = found + 1; version <= FORMAT; version++) {
            run(handle, String.valueOf(version));
            if (version == 2) {
                respellNames(handle);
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

    /** A page at a time, so that a full server needs no more heap to migrate than to run, and never idles for long. */
    private static void respellNames(Handle handle) {
        RoomRows rows = new RoomRows(InstantSource.system());
        String query = "SELECT listed_name, " + RoomRows.COLUMNS + " FROM rooms WHERE id > ? ORDER BY id LIMIT ?";
        String last = "";
        List<SearchNames> page;
        do {
            page = handle.select(query, last, ROOMS_AT_ONCE)
                    .map((row, context) -> searchNamesOf(row, rows))
                    .list();
            PreparedBatch updates =
                    handle.prepareBatch("UPDATE rooms SET listed_name = ?, search_name = ? WHERE id = ?");
            for (SearchNames names : page) {
                updates.bind(0, names.inLobby())
                        .bind(1, names.forOperator())
                        .bind(2, names.room())
                        .add();
                last = names.room();
            }
            updates.execute();
        } while (page.size() == ROOMS_AT_ONCE);
    }

    /**
     * Format 1 has a listed room's name in lower case only, and another's only in its summary. SQL has no way to
     * normalise either. A damaged room can still be found by its code.
     */
    private static SearchNames searchNamesOf(ResultSet row, RoomRows rows) throws SQLException {
        String listed = row.getString("listed_name");
        return new SearchNames(
                row.getString("id"),
                listed == null ? null : SearchText.of(listed),
                rows.readUnlessDamaged(row)
                        .map(room -> SearchText.of(room.summary().settings().name()))
                        .orElse(""));
    }

    private static String script(String name) {
        try (InputStream in = requireNonNull(Migrations.class.getResourceAsStream("/migrations/" + name + ".sql"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
