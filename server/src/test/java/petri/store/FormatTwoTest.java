package petri.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static petri.store.Fixture.assertHolds;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Script;
import petri.TestPostgres;
import petri.TestServer;
import petri.store.codec.StoredJson;

/**
 * What was stored in format 2 opens whole. The fixture's {@code expected.json} is a list of steps, each with the answer
 * that the release gave: a request, a new socket, or a command on the latest socket. They read everything, and then play on.
 */
class FormatTwoTest {
    private static final Fixture FIXTURE = new Fixture(2);

    /** The times by which something expires, as a table and its column. */
    private static final Map<String, String> AGES =
            Map.of("rooms", "used_at", "uploads", "expires_at", "ratings", "rated_at", "classes", "used_at");

    @Test
    void aDataFolderOpensWhole(@TempDir Path data) throws IOException {
        freshCopy(data);
        assertAnswersAsItDid(data);
    }

    @Test
    void aPostgresDatabaseOpensWhole(@TempDir Path data) throws IOException {
        String url = TestPostgres.shared().newDatabase();
        FIXTURE.loadIntoPostgres(freshCopy(data), url);
        assertAnswersAsItDid(data, "--database", url);
    }

    @Test
    void theFixtureHasARowInEveryTableAndEveryKindOfEvent(@TempDir Path data) throws IOException {
        Set<String> kinds = new HashSet<>();
        for (Fixture format : List.of(new Fixture(1), FIXTURE)) {
            format.records().stream()
                    .filter(line -> line.startsWith("event "))
                    .forEach(line -> kinds.addAll(
                            Api.parse(line.substring("event ".length())).findValuesAsText("type")));
        }
        try (Handle handle = FIXTURE.copyTo(data).open()) {
            assertThat(Fixture.tablesOf(handle))
                    .allMatch(table -> !handle.select("SELECT * FROM " + table)
                            .mapToMap()
                            .list()
                            .isEmpty());
            Set<String> stored = new HashSet<>();
            for (byte[] event : handle.select("SELECT event FROM journal")
                    .mapTo(byte[].class)
                    .list()) {
                stored.addAll(StoredJson.unpack(event, JsonNode.class).findValuesAsText("type"));
            }
            assertThat(stored).containsAll(kinds);
        }
    }

    /** As if it had been stored just now, since uploads, classes and places on the leaderboard expire. */
    private static Jdbi freshCopy(Path data) throws IOException {
        long age = System.currentTimeMillis() - FIXTURE.expected().get("readAt").asLong();
        Jdbi copy = FIXTURE.copyTo(data);
        copy.useHandle(handle -> AGES.forEach((table, column) ->
                handle.execute("UPDATE " + table + " SET " + column + " = " + column + " + ?", age)));
        return copy;
    }

    private static void assertAnswersAsItDid(Path data, String... flags) throws IOException {
        JsonNode expected = FIXTURE.expected();
        String[] allFlags = Stream.concat(
                        Stream.of(flags), expected.get("flags").valueStream().map(JsonNode::asText))
                .toArray(String[]::new);
        try (TestServer server = new TestServer(data, allFlags)) {
            Script socket = null;
            for (JsonNode step : expected.get("steps")) {
                if (step.has("path")) {
                    request(server, step);
                } else if (step.has("hello")) {
                    socket = connect(server, step);
                } else {
                    JsonNode command = step.get("command");
                    JsonNode answer = socket.send(command.toString())
                            .answer(command.get("id").asLong());
                    assertHolds(command.toString(), answer, step.get("answer"));
                }
            }
        }
    }

    private static void request(Api server, JsonNode step) {
        String path = step.get("path").asText();
        Api.Reply reply = server.request(
                step.get("method").asText(),
                path,
                step.path("body").toString().getBytes(UTF_8),
                step.has("bearer")
                        ? new String[] {
                            "Authorization", "Bearer " + step.get("bearer").asText()
                        }
                        : new String[0]);
        assertThat(reply.status()).as(path).isEqualTo(step.get("status").asInt());
        if (step.has("text")) {
            assertThat(reply.body()).as(path).isEqualTo(step.get("text").asText());
        } else if (step.has("json")) {
            assertHolds(path, reply.json(), step.get("json"));
        }
    }

    private static Script connect(Api server, JsonNode step) {
        String path = step.get("socket").asText();
        Script socket = server.connectTo(path).send(step.get("hello").toString());
        step.get("latest")
                .properties()
                .forEach(message -> Api.eventually(() -> assertHolds(
                        path + " " + message.getKey(),
                        socket.latest(message.getKey(), any -> true),
                        message.getValue())));
        return socket;
    }
}
