package petri.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import petri.Api;
import petri.TestPostgres;

/** A data folder that a release wrote, beside what that release said of it. It never changes. */
record Fixture(int format) {
    /** Later releases may add fields, at any depth. */
    static void assertHolds(JsonNode actual, JsonNode expected) {
        assertHolds("", actual, expected);
    }

    static void assertHolds(String place, JsonNode actual, JsonNode expected) {
        if (expected.isObject()) {
            expected.properties()
                    .forEach(field ->
                            assertHolds(place + "/" + field.getKey(), actual.path(field.getKey()), field.getValue()));
        } else if (expected.isArray()) {
            assertThat(actual).as(place).hasSameSizeAs(expected);
            IntStream.range(0, expected.size())
                    .forEach(index -> assertHolds(place + "/" + index, actual.get(index), expected.get(index)));
        } else {
            assertThat(actual).as(place).isEqualTo(expected);
        }
    }

    /** In the order in which they were made, so that a table follows those that it refers to. */
    static List<String> tablesOf(Handle sqlite) {
        return sqlite.select("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid")
                .mapTo(String.class)
                .list();
    }

    JsonNode expected() throws IOException {
        return Api.parse(Files.readString(file("expected.json")));
    }

    /** One of each kind of record that is new in this format, as its kind, a space and its JSON. */
    List<String> records() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/golden/stored-" + format + ".txt"));
    }

    /** Returns the copy's database. */
    Jdbi copyTo(Path data) throws IOException {
        return Jdbi.create("jdbc:sqlite:" + Files.copy(file("petri.db"), data.resolve("petri.db")));
    }

    /** Makes an empty PostgreSQL database what this format's release would have made it, with a copy's rows. */
    Jdbi loadIntoPostgres(Jdbi copy, String url) {
        Jdbi target = TestPostgres.connect(url);
        target.useHandle(to -> {
            IntStream.rangeClosed(1, format).forEach(version -> Migrations.run(to, "" + version));
            Migrations.run(to, "leases");
            to.execute("CREATE TABLE migrations (version INTEGER PRIMARY KEY)");
            copy.useHandle(from -> tablesOf(from)
                    .forEach(table -> from.select("SELECT * FROM " + table)
                            .mapToMap()
                            .forEach(row -> to.execute(
                                    "INSERT INTO " + table + " VALUES (?" + ", ?".repeat(row.size() - 1) + ")",
                                    row.values().toArray()))));
        });
        return target;
    }

    private Path file(String name) {
        return Path.of("src/test/resources/format-" + format, name);
    }
}
