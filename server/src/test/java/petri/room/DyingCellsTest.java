package petri.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.Script;
import petri.SharedServer;
import petri.TestMatch;
import petri.client.RoomClient;
import petri.life.Board;
import petri.life.Cell;
import petri.life.PlainBoard;
import petri.life.PlainBoard.At;
import petri.life.World;
import petri.life.rule.Rule;
import petri.protocol.BinaryFrameReader;
import petri.protocol.ClientMessage;

/** Rooms under a Generations rule, as clients meet them. */
class DyingCellsTest extends SharedServer {
    /** Nothing is born and nothing survives, so each cell only fades. */
    private static final String FADING = "{'rule':'//40'}";

    @Test
    void aNamedRuleIsReportedAsGollyWritesIt() {
        Api.Made room = server.create("{'rule':'star wars'}");
        assertThat(server.get(room.path()).json().get("rule").asText()).isEqualTo("345/2/4");
    }

    @Test
    void theReleasedFramesAndThePopulationLeaveThemOut() {
        Api.Made room = server.create(FADING);
        Script ada = server.script(room);
        ada.act("place", "'cells':[[1,1],[2,1]]");
        ada.act("step", "'generations':3");
        ada.act("toggle", "'x':2,'y':1");

        assertThat(ada.board()).isEqualTo(Map.of(new At(2, 1), 1));
        assertThat(server.get(room.path()).json().get("population").asInt()).isEqualTo(1);
        assertThat(states(room)).isEqualTo(Map.of(new At(1, 1), Cell.of(1, 3), new At(2, 1), 1));
    }

    @Test
    void theyAreMovedErasedRestoredAndBroughtBackByAnUndoAlsoAfterARestart() {
        Api.Made room = server.create(FADING);
        Script ada = server.script(room);
        server.script(room).act("place", "'cells':[[63,1]]");
        JsonNode early = ada.act("step", "'generations':2");
        ada.act("moveArea", "'x':60,'y':0,'width':9,'height':9,'dx':2,'dy':1");
        ada.act("step", "'generations':15");
        assertThat(states(room)).isEqualTo(Map.of(new At(65, 2), Cell.of(2, 17)));
        ada.act("eraseArea", "'x':60,'y':0,'width':9,'height':9");
        assertThat(states(room)).isEmpty();
        ada.act("step", "'generations':1");

        server.restart();
        ada = server.script(room, ada.tokenField()).resumed();
        ada.act("undo");
        assertThat(states(room)).isEqualTo(Map.of(new At(65, 2), Cell.of(2, 18)));
        ada.act("undo");
        assertThat(states(room)).isEqualTo(Map.of(new At(63, 1), Cell.of(2, 18)));
        ada.act("restore", "'generation':2,'edit':" + early.get("edit"));
        server.restart();
        assertThat(states(room)).isEqualTo(Map.of(new At(63, 1), Cell.of(2, 2)));
    }

    @Test
    void theyPassThroughAForkAnExportAStampAndTheFramesOfThePast() {
        Api.Made room = server.create(FADING);
        Script ada = server.script(room);
        ada.act("place", "'cells':[[5,5]]");
        ada.act("step", "'generations':30");
        ada.act("place", "'cells':[[6,5]]");
        Map<At, Integer> cells = Map.of(new At(5, 5), Cell.of(1, 30), new At(6, 5), 1);

        JsonNode fork = server.post(room.path() + "/fork", "{}").json();
        assertThat(states(new Api.Made(fork.get("id").asText(), ""))).isEqualTo(cells);

        Board past = new Board(World.plane(Rule.parse("//40")));
        byte[] frames = server.exchange("GET", room.path() + "/frames?states=true", new byte[0])
                .body();
        new BinaryFrameReader(past).apply(ByteBuffer.wrap(frames, 1, frames[0]));
        assertThat(PlainBoard.mapOf(past)).isEqualTo(cells);

        byte[] file = server.get(room.path() + "/pattern.rle").body().getBytes(UTF_8);
        String stamp = "'x':5,'y':5,'handle':"
                + server.request("POST", "/api/uploads", file).json().get("handle");
        Api.Made same = server.create(FADING);
        server.script(same).act("stamp", stamp);
        assertThat(states(same)).isEqualTo(cells);
        Api.Made life = server.create("{}");
        server.script(life).act("stamp", stamp);
        assertThat(states(life)).isEqualTo(Map.of(new At(6, 5), 1));
    }

    @Test
    void aMatchsPlanLeavesOutThoseOfAStamp() {
        TestMatch match = new TestMatch(server, 2, "'rule':'/2/3'");
        JsonNode planning = match.readyFor("planning");
        JsonNode upload = server.request("POST", "/api/uploads", "x = 2, y = 1, rule = /2/3\nAB!".getBytes(UTF_8))
                .json();
        int x = planning.at("/homes/0/x").asInt();
        Script ada = match.player(1);
        ada.act("stamp", "'y':5,'x':" + x + ",'handle':" + upload.get("handle"));
        assertThat(ada.latest("plan", plan -> !plan.get("cells").isEmpty()).get("cells"))
                .hasToString("[[" + x + ",5]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Star Wars", "B2/S34H"})
    void aBotPlaysAMatchToItsEnd(String rule) {
        TestMatch match = new TestMatch(
                server, 1, "'rule':'" + rule + "','rounds':2,'generations':30,'rate':1000,'breakSeconds':0");
        match.addBot("expert");
        Script ada = match.player(1);
        for (int round = 1; round <= 2; round++) {
            int planned = round;
            ada.act("ready");
            ada.latest(
                    "match",
                    status -> status.get("round").asInt() == planned
                            && status.get("phase").asText().equals("planning"));
        }
        match.readyFor("finished");
    }

    private Map<At, Integer> states(Api.Made room) {
        var hello = ClientMessage.Hello.player("Cy")
                .as(ClientMessage.Role.SPECTATOR)
                .withFrames(ClientMessage.Frames.STATES);
        try (RoomClient client = server.join(room, hello)) {
            return client.read(replica -> PlainBoard.mapOf(replica.board()));
        }
    }
}
