package petri.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static petri.MatchTable.inPhase;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Script;
import petri.TestServer;

class HostedBotTest {
    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "hard"})
    void aBotPlansRepliesAndAgreesToARematch(String level) {
        try (TestServer server = new TestServer(data)) {
            Script ada = server.host(server.create("{'mode':'match','rounds':1,'planSeconds':600,'rate':300}"));
            ada.act("addBot", "'level':'" + level + "'");
            ada.act("ready");
            inPhase(ada, "planning");
            ada.act("ready");

            JsonNode result = inPhase(ada, "finished");
            assertThat(ada.all("diff"))
                    .anyMatch(frame -> frame.at("/population/2").asInt() > 0);
            assertThat(result.at("/seats/1/ready").asBoolean()).isFalse();
            assertThat(ada.latest("players", any -> true).at("/players/1/bot").asText())
                    .isEqualTo(level);

            ada.act("rematch");
            assertThat(inPhase(ada, "planning").get("results")).isEmpty();
        }
    }
}
