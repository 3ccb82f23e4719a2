package petri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static petri.store.Fixture.assertHolds;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Script;
import petri.TestOperator;
import petri.TestPostgres;
import petri.TestServer;
import petri.store.postgres.Postgres;

/** What release 1 stored opens whole. These expectations are added to, never changed. */
class FormatOneTest {
    private static final Fixture FIXTURE = new Fixture(1);

    @Test
    void aDataFolderOpensWhole(@TempDir Path data) throws IOException {
        FIXTURE.copyTo(data);
        assertOpensWhole(data);
    }

    @Test
    void aPostgresDatabaseOpensWholeOnceItsOldNodesHaveStopped(@TempDir Path data) throws IOException {
        String url = TestPostgres.shared().newDatabase();
        Jdbi target = FIXTURE.loadIntoPostgres(FIXTURE.copyTo(data), url);
        String register = "INSERT INTO nodes VALUES ('petri-" + UUID.randomUUID() + "', now() + interval '1 hour', 1)";
        target.useHandle(handle -> handle.execute(register));

        assertThatThrownBy(new Postgres(ServiceUrl.postgres(url))::openAsNode).hasMessageContaining("older release");
        assertThat(target.<Integer, RuntimeException>withHandle(handle -> Migrations.readableVersion(handle, "")))
                .isEqualTo(1);
        target.useHandle(handle -> handle.execute("UPDATE nodes SET expires_at = now()"));
        assertOpensWhole(data, "--database", url);

        // That node was only frozen. It wakes, and tries to renew its lease and then to get another.
        target.useHandle(handle -> {
            assertThat(handle.execute("UPDATE nodes SET expires_at = now() + interval '1 hour'"))
                    .isZero();
            assertThatThrownBy(() -> handle.execute(register)).hasMessageContaining("node_is_of_this_release");
        });
    }

    @Test
    void theMigrationReachesEveryRoomOfSeveralPages(@TempDir Path data) throws IOException {
        int copies = 2 * Migrations.ROOMS_AT_ONCE;
        Jdbi sqlite = FIXTURE.copyTo(data);
        Jdbi postgres = FIXTURE.loadIntoPostgres(sqlite, TestPostgres.shared().newDatabase());
        for (Jdbi database : List.of(sqlite, postgres)) {
            database.useTransaction(handle -> {
                handle.execute("""
                        WITH RECURSIVE copies (number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM copies WHERE number < ?)
                        INSERT INTO rooms SELECT 'copy' || number, '', 1, 0, 'café', 0, 0, 0, (SELECT MIN(summary) FROM rooms)
                        FROM copies""", copies);

                Migrations.apply(handle, "");

                assertThat(handle.select("SELECT listed_name FROM rooms WHERE id LIKE 'copy%' AND search_name <> ''")
                                .mapTo(String.class)
                                .list())
                        .hasSize(copies)
                        .containsOnly("cafe");
            });
        }
    }

    /** Each room then takes an edit, and replays across the change of format. */
    private static void assertOpensWhole(Path data, String... flags) throws IOException {
        JsonNode rooms = FIXTURE.expected();
        assertThat(rooms).hasSize(3);
        String[] withOperator = Stream.concat(Stream.of(flags), Stream.of("--admin-token", TestOperator.TOKEN))
                .toArray(String[]::new);
        try (TestServer server = new TestServer(data, withOperator)) {
            for (JsonNode expected : rooms) {
                Api.Made room = new Api.Made(
                        expected.at("/room/id").asText(),
                        expected.get("hostToken").asText());
                assertThat(new TestOperator(server)
                                .get("rooms?q="
                                        + URLEncoder.encode(
                                                expected.at("/room/name").asText(), UTF_8))
                                .findValuesAsText("id"))
                        .contains(room.id());
                assertHolds(server.get(room.path()).json(), expected.get("room"));
                assertHolds(server.get(room.path() + "/history").json(), expected.get("history"));
                assertThat(server.get(room.path() + "/thumbnail").status()).isEqualTo(200);
                expected.get("boards")
                        .properties()
                        .forEach(moment -> assertThat(server.post(
                                                "/api/patterns",
                                                server.get(room.path() + "/pattern.rle?colours=true&" + moment.getKey())
                                                        .body())
                                        .json()
                                        .get("cells"))
                                .isEqualTo(moment.getValue()));
                Script host = server.script(
                        room,
                        "'token':" + expected.at("/welcome/player/token"),
                        "'hostToken':'" + room.hostToken() + "'");
                assertHolds(host.welcome(), expected.get("welcome"));
                if (expected.has("plan")) {
                    assertHolds(host.next("plan"), expected.get("plan"));
                    assertHolds(host.next("match"), expected.get("match"));
                }
                String before =
                        server.get(room.path() + "/pattern.rle?colours=true").body();
                host.resumed().act("toggle", "'x':17,'y':1");
                host.act("undo");
                assertThat(server.get(room.path() + "/pattern.rle?colours=true").body())
                        .isEqualTo(before);
            }
        }
    }
}
