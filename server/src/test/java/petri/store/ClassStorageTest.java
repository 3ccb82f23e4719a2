package petri.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.Script;
import petri.TestClass;
import petri.TestPostgres;
import petri.TestServer;
import petri.store.postgres.Postgres;
import petri.store.sqlite.DataFolder;

/** How long a class is stored, and that nothing of it is left afterwards, in both databases. */
class ClassStorageTest {
    /** Their rows are there from the start. */
    private static final Set<String> NEVER_EMPTY = Set.of("ruling_revision");

    @TempDir
    Path data;

    private @Nullable String url;

    @ParameterizedTest(name = "PostgreSQL: {0}")
    @ValueSource(booleans = {false, true})
    void aClassOutlastsItsBoardsExpiryAndThenGoesFromEveryTable(boolean postgres) {
        url = postgres ? TestPostgres.shared().newDatabase() : null;
        TestClass kept;
        Api.Made ordinary;
        try (TestServer server = start()) {
            kept = playedClass(server);
            ordinary = server.create("{}");
        }

        age(Duration.ofDays(8));
        try (TestServer server = start("--expire-days", "1")) {
            Api.eventually(
                    () -> assertThat(server.get(ordinary.path()).status()).isEqualTo(404));
            kept.on(server).set("'step':0");
            TestClass.Tablet ada = kept.on(server).connect("Ada");
            assertThat(ada.open(0).next("snapshot").get("cells")).hasSize(3);
            assertThat(ada.screen(any -> true).at("/steps/0/solved").asBoolean())
                    .isTrue();
            playedClass(server).teach("DELETE", "", "");
        }
        assertThat(rowCounts())
                .containsEntry("classes", 1)
                .containsEntry("pupils", 1)
                .containsEntry("rooms", 2);

        age(Duration.ofDays(61));
        try (TestServer server = start()) {
            Api.eventually(() -> assertThat(server.get(kept.path()).status()).isEqualTo(404));
        }
        // If that stop cut the deleting short, this start finishes it.
        Api.eventually(() -> {
            start().close();
            assertThat(rowCounts()).isEmpty();
        });
    }

    @Test
    void aDeletionThatACrashCutShortKeepsTheBoardsPrivateAndIsFinished() {
        TestClass lesson;
        String room;
        try (TestServer server = start()) {
            lesson = TestClass.create(server);
            room = lesson.join("Ada").room(0);
        }
        try (Database database = open()) {
            new SqlClassStore(database, InstantSource.system()).beginDeleting(lesson.code());
        }

        Api.eventually(() -> {
            try (TestServer server = start()) {
                assertThat(server.get("/api/rooms/" + room).status()).isEqualTo(404);
            }
            assertThat(rowCounts()).isEmpty();
        });
    }

    @Test
    void aDeletedClassLeavesNoNameInTheFilesOfSqlite() throws IOException {
        try (TestServer server = start()) {
            playedClass(server);
            TestClass lesson = TestClass.create(server, TestClass.SHARED);
            lesson.set("'chat':true");
            Script board = lesson.join("tablet", "Wilhelmina").open(0);
            board.act("place", TestClass.BLINKER);
            board.send("{'type':'chat','text':'Hello'}").next("chat");

            lesson.teach("DELETE", "", "");
        }

        try (Stream<Path> files = Files.list(data)) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)
                                    .contains("Wilhelmina"))
                            .as("%s has the name", file)
                            .isFalse());
        }
    }

    @Test
    void aDamagedClassIsNamedHidesNoOtherAndCanBeDeleted() {
        TestClass first;
        TestClass second;
        TestClass sound;
        try (TestServer server = start()) {
            first = playedClass(server);
            second = TestClass.create(server);
            sound = TestClass.create(server);
        }
        try (Database database = open()) {
            database.write(handle -> handle.execute("UPDATE classes SET settings = '{' WHERE code <> ?", sound.code()));
        }

        String admin = "the-token-of-the-operator";
        try (TestServer server = start("--admin-token", admin)) {
            Map.of("/api/classes", TestClass.keyOf("Teacher"), "/api/admin/classes", admin)
                    .forEach((path, secret) -> assertThat(server.get(path, "Authorization", "Bearer " + secret)
                                    .json()
                                    .findValuesAsText("code"))
                            .containsExactly(sound.code()));
            assertThat(server.get(first.path()).body()).contains("damaged", first.code());

            assertThat(first.on(server)
                            .request(second.token(), "DELETE", "", "")
                            .status())
                    .isEqualTo(403);
            first.on(server).teach("DELETE", "", "");
            assertThat(server.request(
                                    "DELETE",
                                    "/api/admin/classes/" + second.code(),
                                    new byte[0],
                                    "Authorization",
                                    "Bearer " + admin)
                            .status())
                    .isEqualTo(204);
        }
        assertThat(rowCounts()).containsEntry("classes", 1).doesNotContainKeys("pupils", "rooms");
    }

    @Test
    void aBoardKeepsLessHistoryThanARoom() {
        try (TestServer server = start("--class-history-kib", "1")) {
            TestClass.Tablet ada = TestClass.create(server, TestClass.FREE).join("Ada");
            Script board = ada.open(0, "'frames':'none'");

            board.act("step", "'generations':4500");

            assertThat(server.get(
                                    "/api/rooms/" + ada.room(0) + "/pattern.rle?generation=1",
                                    "Authorization",
                                    "Bearer " + ada.key())
                            .status())
                    .isEqualTo(410);
        }
    }

    private static TestClass playedClass(Api server) {
        TestClass lesson = TestClass.create(server);
        TestClass.Tablet ada = lesson.join("Ada");
        Script board = ada.open(0);
        board.act("place", TestClass.BLINKER);
        board.act("submit");
        lesson.set("'step':2,'chat':true");
        ada.open(2).send("{'type':'chat','text':'Hello'}").next("chat");
        return lesson;
    }

    private TestServer start(String... flags) {
        return new TestServer(
                data,
                Stream.concat(Stream.of(flags), url == null ? Stream.of() : Stream.of("--database", url))
                        .toArray(String[]::new));
    }

    private Database open() {
        return url == null ? new DataFolder(data).open() : new Postgres(ServiceUrl.postgres(url)).openAlone();
    }

    private void age(Duration time) {
        try (Database database = open()) {
            for (String table : List.of("classes", "rooms")) {
                database.write(
                        handle -> handle.execute("UPDATE " + table + " SET used_at = used_at - ?", time.toMillis()));
            }
        }
    }

    /** Of the tables that have any. */
    private Map<String, Integer> rowCounts() {
        Map<String, Integer> counts = new TreeMap<>();
        try (Database database = open()) {
            for (String table : DatabaseCopy.TABLES) {
                counts.put(
                        table,
                        database.read(handle -> handle.select("SELECT COUNT(*) FROM " + table)
                                .mapTo(Integer.class)
                                .one()));
            }
        }
        counts.values().removeIf(count -> count == 0);
        counts.keySet().removeAll(NEVER_EMPTY);
        return counts;
    }
}
