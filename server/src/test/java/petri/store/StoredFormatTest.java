package petri.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Script;
import petri.TestServer;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.TypeTags;
import petri.game.command.Effect;
import petri.journal.RoomStore;
import petri.life.Overview;

/** What a release has stored must open in every later one. These expectations are added to, never changed. */
class StoredFormatTest {
    private static final Path FORMAT_1 = Path.of("src/test/resources/format-1");
    private static final Map<String, Class<?>> KINDS = Map.of(
            "event",
            Event.class,
            "state",
            Checkpoint.State.class,
            "summary",
            RoomStore.Summary.class,
            "thumbnail",
            Overview.class);

    @Test
    void everyStoredRecordReadsAndWritesAsItAlwaysHas() throws Exception {
        Set<String> seen = new HashSet<>();
        for (String line : Files.readAllLines(Path.of("src/test/resources/golden/stored.txt"))) {
            String json = line.substring(line.indexOf(' ') + 1);
            Object record = StoredJson.fromJson(json, KINDS.get(line.substring(0, line.indexOf(' '))));
            // Compressed cells need not be the same bytes on every system; the data folder below holds their content.
            UnaryOperator<String> withoutBlobs = text -> text.replaceAll("\"eA[\\w+/=]+\"", "\"\"");
            assertThat(withoutBlobs.apply(StoredJson.toJson(record))).isEqualTo(withoutBlobs.apply(json));
            seen.addAll(Api.parse(json).findValuesAsText("type"));
        }
        assertThat(Stream.of(Event.class, Effect.class)
                        .flatMap(family -> TypeTags.recordsOf(family).stream())
                        .map(TypeTags::of))
                .doesNotHaveDuplicates()
                .allMatch(seen::contains);
    }

    @Test
    void aDataFolderInFormatOneOpensWhole(@TempDir Path data) throws IOException {
        Files.copy(FORMAT_1.resolve("petri.db"), data.resolve("petri.db"));
        JsonNode rooms = Api.parse(Files.readString(FORMAT_1.resolve("expected.json")));
        assertThat(rooms).hasSize(3);
        try (TestServer server = new TestServer(data)) {
            for (JsonNode expected : rooms) {
                Api.Made room = new Api.Made(
                        expected.at("/room/id").asText(),
                        expected.get("hostToken").asText());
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
            }
        }
    }

    /** Later releases may add fields. */
    private static void assertHolds(JsonNode actual, JsonNode expected) {
        expected.properties()
                .forEach(field -> assertThat(actual.get(field.getKey()))
                        .as(field.getKey())
                        .isEqualTo(field.getValue()));
    }
}
