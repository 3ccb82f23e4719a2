package petri.room;

import static org.assertj.core.api.Assertions.assertThat;
import static petri.Api.eventually;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Api;
import petri.Script;
import petri.SharedServer;
import petri.TestServer;
import petri.client.RoomClient;
import petri.life.Board;
import petri.life.Cell;
import petri.life.PlainBoard;
import petri.life.PlainBoard.At;
import petri.life.World;
import petri.life.rule.Rule;
import petri.protocol.BinaryFrameReader;
import petri.protocol.ClientMessage;

/** A sandbox whose host changes the rule. */
class RuleChangeTest extends SharedServer {
    private static final String BLOCK = "'cells':[[1,1],[2,1],[1,2],[2,2]]";
    private static final Map<At, Integer> BLUE_BLOCK =
            Map.of(new At(1, 1), 1, new At(2, 1), 1, new At(1, 2), 1, new At(2, 2), 1);

    @Test
    void onlyTheHostOfASandboxMayAndEveryoneIsTold() {
        Api.Made room = server.create("{'topology':'plane'}");
        Script host = server.host(room);
        Script bob = server.script(room);
        assertThat(bob.outcome("rule", "'rule':'HighLife'")).isEqualTo("forbidden");
        assertThat(host.outcome("rule", "'rule':'B03/S23'")).isEqualTo("bad_message");
        assertThat(server.host(server.create("{'mode':'match'}")).outcome("rule", "'rule':'HighLife'"))
                .isEqualTo("wrong_phase");
        assertThat(host.act("rule", "'rule':'Life'").get("edit").asInt()).isZero();

        assertThat(host.act("rule", "'rule':'Seeds'").get("edit").asInt()).isEqualTo(1);
        bob.latest("room", state -> state.at("/room/rule").asText().equals("B2/S"));
        bob.latest("marks", state -> state.at("/marks/0/rule").asText().equals("B2/S"));
        assertThat(server.get(room.path()).json().get("rule").asText()).isEqualTo("B2/S");
        assertThat(server.get(room.path() + "/history")
                        .json()
                        .at("/edits/0/kind")
                        .asText())
                .isEqualTo("rule");
    }

    @Test
    void theRuleStaysDuringAJump() {
        // Seeds on a torus never repeats, so the jump cannot end first.
        Script host = server.host(server.create("{'rule':'Seeds','width':128,'height':128}"));
        host.act("scatter", "'percent':30");
        host.fire("step", JumpContract.FARTHEST);
        assertThat(host.outcome("rule", "'rule':'Life'")).isEqualTo("busy");
        host.act("pause");
    }

    @Test
    void aBoardThatSleptWakesAndEachMomentKeepsItsRuleAlsoAfterARestart() {
        Api.Made room = server.create("{}");
        Script host = server.host(room);
        host.act("place", BLOCK);
        host.act("step", "'generations':10");
        host.act("rule", "'rule':'//5'");
        host.act("step", "'generations':2");
        assertThat(host.board()).isEmpty();

        server.restart();
        assertThat(server.get(room.path() + "/pattern.rle?generation=5").body()).contains("rule = B3/S23", "2o$2o!");
        assertThat(server.get(room.path() + "/pattern.rle").body()).contains("rule = //5", "2C$2C!");
        assertThat(forkAt(room, "{'generation':10,'edit':1}").get("rule").asText())
                .isEqualTo("B3/S23");
        assertThat(forkAt(room, "{'generation':10}").get("rule").asText()).isEqualTo("//5");

        Board past = new Board(World.torus(128, 96));
        BinaryFrameReader reader = new BinaryFrameReader(past);
        ByteBuffer stream = ByteBuffer.wrap(
                server.exchange("GET", room.path() + "/lockstep?generation=0&generations=12", new byte[0])
                        .body());
        while (stream.hasRemaining()) {
            byte[] message = new byte[stream.get()];
            stream.get(message);
            assertThat(reader.apply(ByteBuffer.wrap(message))).isEqualTo(BinaryFrameReader.Outcome.APPLIED);
        }
        assertThat(past.world().rule()).isEqualTo(Rule.parse("//5"));
        assertThat(past.get(1, 1)).isEqualTo(Cell.of(1, 2));
    }

    @Test
    void everyKindOfViewerLosesTheDyingCellsThatAreTooOldAndKeepsTheRest() {
        Api.Made room = server.create("{'rule':'//40'}");
        Script host = server.host(room);
        List<RoomClient> viewers = List.of(
                watch(room, ClientMessage.Frames.STATES, ClientMessage.Role.PLAYER),
                watch(room, ClientMessage.Frames.LOCKSTEP, ClientMessage.Role.PLAYER),
                watch(room, ClientMessage.Frames.LOCKSTEP, ClientMessage.Role.SPECTATOR));
        host.act(
                "place",
                "'cells':[[1,1," + Cell.of(3, 20) + "],[2,1," + Cell.of(0, 1) + "],[70,1," + Cell.of(4, 3) + "]]");
        host.act("rule", "'rule':'//5'");
        host.act("step");
        host.act("place", "'cells':[[9,9]]");
        for (RoomClient viewer : viewers) {
            eventually(
                    () -> assertThat(cellsOf(viewer)).isEqualTo(Map.of(new At(2, 1), Cell.of(1, 2), new At(9, 9), 1)));
        }

        host.act("rule", "'rule':'Life'");
        for (RoomClient viewer : viewers) {
            eventually(() -> assertThat(cellsOf(viewer)).isEqualTo(Map.of(new At(9, 9), 1)));
            viewer.close();
        }
        assertThat(host.board()).isEqualTo(Map.of(new At(9, 9), 1));
        assertThat(host.outcome("place", "'cells':[[1,1,17]]")).isEqualTo("bad_message");
    }

    @Test
    void anUndoReplaysEachGenerationUnderItsOwnRuleAndARestoreKeepsThePresentOne() {
        Api.Made room = server.create("{}");
        Script host = server.host(room);
        host.act("place", BLOCK);
        host.act("place", "'cells':[[30,30]]");
        host.act("step", "'generations':10");
        JsonNode change = host.act("rule", "'rule':'//9'");
        host.act("step", "'generations':3");

        server.restart();
        Script back = server.script(room, host.tokenField(), "'hostToken':'" + room.hostToken() + "'")
                .resumed();
        assertThat(back.outcome("undo", "'edit':" + change.get("edit"))).isEqualTo("nothing_to_undo");
        assertThat(back.act("undo").get("target").asInt()).isEqualTo(2);
        assertThat(server.get(room.path() + "/pattern.rle").body()).contains("2D$2D!");

        back.act("restore", "'generation':5");
        assertThat(back.board()).isEqualTo(BLUE_BLOCK);
        assertThat(server.get(room.path()).json().get("rule").asText()).isEqualTo("//9");
    }

    @Test
    void aRuleWhoseAgesWouldNotFitTheMemoryIsRefused(@TempDir Path data) {
        try (TestServer small = new TestServer(data, "--max-board-mib", "2")) {
            Script host = small.host(small.create("{'width':768,'height':768}"));
            host.act("scatter", "'percent':1");
            assertThat(host.outcome("rule", "'rule':'23/3/256'")).isEqualTo("board_full");
            host.act("rule", "'rule':'23/3/3'");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            high+life | 200 | B36/S23
            B2/S345/C4 | 200 | 345/2/4
            B0/S8 | 400 | B0
            R5,C0,M1,S34..58,B34..45,NM | 400 | Larger than Life
            WireWorld | 400 | rule tables
            23 | 400 | must be a name
            """)
    void aRuleCanBeCheckedBeforehand(String text, int status, String answer) {
        Api.Reply reply = server.get("/api/rule?text=" + text);
        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.body()).contains(answer);
    }

    private JsonNode forkAt(Api.Made room, String moment) {
        return server.post(room.path() + "/fork", moment).json();
    }

    private RoomClient watch(Api.Made room, ClientMessage.Frames frames, ClientMessage.Role role) {
        return server.join(room, ClientMessage.Hello.player("Cy").as(role).withFrames(frames));
    }

    private static Map<At, Integer> cellsOf(RoomClient viewer) {
        return viewer.read(replica -> PlainBoard.mapOf(replica.board()));
    }
}
