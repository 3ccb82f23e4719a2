package petri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static petri.store.Fixture.assertHolds;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Api;
import petri.chat.ChatLog;
import petri.classroom.ClassSettings;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Mode;
import petri.game.Roster;
import petri.game.Timeline;
import petri.game.TypeTags;
import petri.game.command.Effect;
import petri.game.result.MatchRecording;
import petri.game.result.MatchResult;
import petri.journal.RoomStore;
import petri.lesson.LessonPlan;
import petri.life.Overview;
import petri.moderation.Report;
import petri.pattern.Caption;
import petri.store.codec.StoredJson;

/** What a release has stored must open in every later one. These expectations are added to, never changed. */
class StoredFormatTest {
    private static final Map<String, Class<?>> KINDS = Map.ofEntries(
            Map.entry("caption", Caption.class),
            Map.entry("event", Event.class),
            Map.entry("recording", MatchRecording.class),
            Map.entry("report", Report.class),
            Map.entry("result", MatchResult.class),
            Map.entry("state", Checkpoint.State.class),
            Map.entry("summary", RoomStore.Summary.class),
            Map.entry("thumbnail", Overview.class),
            Map.entry("timeline", Timeline.State.class),
            Map.entry("chat", ChatLog.State.class),
            Map.entry("roster", Roster.State.class),
            Map.entry("class", ClassSettings.class),
            Map.entry("lesson", LessonPlan.class));

    @Test
    void everyStoredRecordReadsAndWritesAsItAlwaysHas() throws Exception {
        Set<String> seen = new HashSet<>();
        List<String> sinceFormatTwo = new ArrayList<>();
        for (int format = 2; format <= Migrations.FORMAT; format++) {
            sinceFormatTwo.addAll(new Fixture(format).records());
        }
        assertThat(Mode.Kind.values())
                .as("Each mode has a line with its settings and its state, except the sandbox, which has neither")
                .allMatch(kind -> kind == Mode.Kind.SANDBOX
                        || sinceFormatTwo.stream().anyMatch(line -> line.split("\"" + kind + "\":\\{").length == 3));
        for (String line : new Fixture(1).records()) {
            String json = line.substring(line.indexOf(' ') + 1);
            assertHolds(Api.parse(rewritten(line)), Api.parse(withoutBlobs(json)));
            seen.addAll(Api.parse(json).findValuesAsText("type"));
        }
        for (String line : sinceFormatTwo) {
            String json = line.substring(line.indexOf(' ') + 1);
            assertThat(rewritten(line)).isEqualTo(withoutBlobs(json));
            seen.addAll(Api.parse(json).findValuesAsText("type"));
        }
        assertThat(Stream.of(Event.class, Effect.class)
                        .flatMap(family -> TypeTags.recordsOf(family).stream())
                        .map(TypeTags::of))
                .doesNotHaveDuplicates()
                .allMatch(seen::contains);
    }

    /** A server that has applied a script never runs it again, so a change needs the next format. */
    @ParameterizedTest
    @CsvSource({
        "main/resources/migrations/1.sql, 42544cdab4d11875",
        "main/resources/migrations/2.sql, bbbb56936baf8834",
        "test/resources/golden/stored-1.txt, 98fd6e5e7ad8573e",
        "test/resources/golden/stored-2.txt, 09e7618af3d9c93d",
        "test/resources/format-1/petri.db, 0519f24470fe3054",
        "test/resources/format-1/expected.json, 5b525046b769a76d",
        "test/resources/format-2/petri.db, 374dcc6f271d272d",
        "test/resources/format-2/expected.json, b86de5a3ad730712"
    })
    void whatIsReleasedNeverChanges(String file, String digest) throws Exception {
        byte[] hash = MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(Path.of("src", file)));
        assertThat(HexFormat.of().formatHex(hash)).startsWith(digest);
    }

    private static String rewritten(String line) throws IOException {
        int space = line.indexOf(' ');
        return withoutBlobs(
                StoredJson.toJson(StoredJson.fromJson(line.substring(space + 1), KINDS.get(line.substring(0, space)))));
    }

    /** Compressed cells need not be the same bytes on every system; the data folders hold their content. */
    private static String withoutBlobs(String json) {
        return json.replaceAll("\"eA[\\w+/=]+\"", "\"\"");
    }
}
