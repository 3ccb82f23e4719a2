package petri.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Api;
import petri.Script;
import petri.SharedServer;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.command.Clear;
import petri.game.command.Toggle;
import petri.game.sandbox.SandboxSettings;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.PlainBoard;
import petri.life.World;
import petri.life.rule.Rule;

class SandboxTest extends SharedServer {
    @Test
    void coloursGoToTheLeastUsed() {
        Api.Made room = server.create("{}");
        List<Script> players =
                Stream.generate(() -> server.script(room)).limit(9).toList();
        assertThat(players)
                .map(player -> player.welcome().at("/player/colour").asInt())
                .containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 1);
        players.get(2).abort();
        players.get(0).latest("players", message -> message.get("players").size() == 8);
        assertThat(server.script(room).welcome().at("/player/colour").asInt()).isEqualTo(3);
    }

    @Test
    void aTokenTakesOverAndRemembersWhatWasDecided() {
        Api.Made room = server.create("{'topology':'walled'}");
        Script first = server.script(room);
        first.act("toggle", "'x':1,'y':1");
        assertThat(first.outcome("toggle", "'x':-1,'y':1")).isEqualTo("out_of_bounds");
        Script second = server.script(room, first.tokenField());
        assertThat(first.closeCode()).isEqualTo(4001);
        assertThat(second.welcome().get("lastId").asInt()).isEqualTo(2);
        assertThat(second.welcome().get("refused")).hasToString("[{\"id\":2,\"code\":\"out_of_bounds\"}]");
        assertThat(second.outcome("toggle", "'x':1,'y':1")).isEqualTo("duplicate");
        assertThat(second.board()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "toggle|'x':1|`\"y\"`",
                "toggle|'x':1.5,'y':1|`\"x\"`",
                "toggle|'x':'1','y':1|`\"x\"`",
                "toggle|'x':1e30,'y':1|`\"x\"`",
                "place|'cells':[]|at least one",
                "place|'cells':[[1,1],[1]]|cells[1]",
                "place|'cells':[[1,1,10]]|colour",
                "place|'cells':[[1,1],[20,1]]|20,1",
                "erase|'cells':7|list",
                "speed|'rate':0|0.2 to 1000",
                "step|'generations':0|generations",
                "scatter|'percent':101|percent",
                "scatter|'percent':5,'x':15,'y':0,'width':9,'height':1|outside",
                "profile|'name':'a\\u001b[2J'|printable",
                "profile|'colour':9|colour",
                "restore|'generation':5|not reached",
                "stamp|'handle':'gone','x':0,'y':0|upload",
                "ready|'extra':1|sandbox",
                "dance|'extra':1|dance"
            })
    void aBadCommandNamesItsCauseAndChangesNothing(String type, String fields, String cause) {
        Script ada = server.script(server.create("{'topology':'walled','width':20,'height':20}"));
        assertThat(ada.answer(ada.fire(type, fields)).path("message").asText()).contains(cause);
        assertThat(ada.act("pause").get("seq").asInt()).isZero();
    }

    @Test
    void aMessageThatIsNoCommandLeavesTheSocketOpen() {
        Script ada = server.script(server.create("{}"));
        Map.of(
                        "{oops",
                        "not valid JSON",
                        "[]",
                        "JSON object",
                        "[".repeat(50),
                        "--max-json-depth",
                        "{'type':'view','x':0}",
                        "\"y\"",
                        "{'type':'dance'}",
                        "dance",
                        "{'type':'run'}",
                        "\"id\"")
                .forEach((text, cause) -> assertThat(
                                ada.send(text).next("error").get("message").asText())
                        .contains(cause));
        ada.send("{'type':'ping'}").next("pong");
    }

    @Test
    void aLongStepKeepsEditsOutAndEndsAtAPause() {
        Script ada = server.script(
                server.create("{'width':1024,'height':900}"), "'view':{'x':0,'y':0,'width':1,'height':1}");
        ada.act("scatter", "'percent':35");
        long step = ada.fire("step", "'generations':100000");
        assertThat(ada.outcome("toggle", "'x':1,'y':1")).isEqualTo("busy");
        long paused = ada.act("pause").get("generation").asLong();
        assertThat(ada.answer(step).get("generation").asLong())
                .isEqualTo(paused)
                .isBetween(1L, 99_999L);
    }

    @Test
    void aRestoreUndoesAClearAndKeepsItsPlaceAmongTheCommands() {
        Script ada = server.script(server.create("{'width':20,'height':20}"));
        ada.act("scatter", "'percent':50");
        Map<PlainBoard.At, Integer> before = ada.board();
        JsonNode cleared = ada.act("clear");
        ada.fire("restore", "'generation':0,'edit':" + (cleared.get("edit").asInt() - 1));
        ada.act("place", "'cells':[[3,3,9]]");
        before.put(new PlainBoard.At(3, 3), 9);
        assertThat(ada.board()).isEqualTo(before);
    }

    @Test
    void anUploadIsPlacedWholeByItsHandle() {
        String handle = server.post("/api/uploads", "x = 3, y = 2\n3o$o!")
                .json()
                .get("handle")
                .asText();
        Script ada = server.script(server.create("{}"));
        ada.act("stamp", "'handle':'" + handle + "','x':10,'y':20,'turns':1");
        assertThat(ada.board().keySet())
                .isEqualTo(PlainBoard.mapOf(CellList.of(10, 20, 11, 20, 11, 21, 11, 22))
                        .keySet());
        String large = server.post("/api/uploads", "x = 200, y = 150\n" + "200o$".repeat(150) + "!")
                .json()
                .get("handle")
                .asText();
        assertThat(ada.outcome("stamp", "'handle':'" + large + "','x':0,'y':0")).isEqualTo("out_of_bounds");
        assertThat(server.get(server.create("{'width':256,'height':256,'pattern':'" + large + "'}")
                                .path())
                        .json()
                        .get("population")
                        .asInt())
                .isEqualTo(30_000);
    }

    @Test
    void aPlaneAtItsLimitPausesAndSaysWhy() {
        Script ada = server.script(server.create("{'topology':'plane','rule':'B1/S','rate':1000}"));
        assertThat(ada.outcome("scatter", "'percent':1,'x':0,'y':0,'width':4000000000,'height':1"))
                .isEqualTo("out_of_bounds");
        assertThat(ada.outcome("scatter", "'percent':1,'x':0,'y':0,'width':900,'height':900"))
                .isEqualTo("board_full");
        ada.act("toggle", "'x':5,'y':5");
        ada.act("run");
        assertThat(ada.next("notice").get("message").asText()).contains("12 live tiles");
        ada.latest("room", message -> !message.at("/room/running").asBoolean());
        ada.act("clear");
        ada.act("step");
    }

    @Test
    void aPlaneThatWasFilledAndClearedOftenStillFitsWhenReplayed() {
        Game game = new Game(
                Checkpoint.initial(SandboxSettings.forRoom("Plane", World.plane(Rule.LIFE)), BoardImage.EMPTY));
        game.apply(new Event.Joined("p1", "Ada", 1, ""));
        for (int i = 0; i < 50; i++) {
            game.apply(new Event.Accepted("p1", 2 * i + 1, new Toggle(1000 * i, 0)));
            game.apply(new Event.Accepted("p1", 2 * i + 2, new Clear()));
        }
        assertThat(game.board().tileCount()).isZero();
    }

    @Test
    void aBurstOfCommandsWaitsBehindARestore() {
        Script ada = server.script(server.create("{}"));
        ada.fire("restore", "'generation':0");
        IntStream.range(0, 120).forEach(x -> ada.fire("toggle", "'x':" + x + ",'y':0"));
        ada.act("pause");
        assertThat(ada.board()).hasSize(120);
    }

    @Test
    void endlessRefusalsEndTheConnection() {
        Script spectator = server.script(server.create("{}"), "'role':'spectator'");
        catchThrowable(() -> IntStream.range(0, 600).forEach(i -> spectator.fire("clear")));
        Api.eventually(() -> assertThat(spectator.isClosed()).isTrue());
    }

    @Test
    void tooLargeAViewGetsAnErrorAndNoFramesButItsAnswers() {
        Api.Made room = server.create("{'width':1000,'height':1000}");
        Script ada = server.script(room);
        ada.act("scatter", "'percent':60");
        assertThat(ada.next("error").get("code").asText()).isEqualTo("view_too_large");
        assertThat(ada.all("diff")).isEmpty();
        ada.send("{'type':'view','x':990,'y':0,'width':20,'height':1}");
        assertThat(ada.next("snapshot").get("view")).hasToString("{\"x\":960,\"y\":0,\"width\":104,\"height\":64}");
    }

    @Test
    void cursorsAndActivityReachTheOthers() {
        Api.Made room = server.create("{}");
        Script ada = server.script(room);
        Script bob = server.script(room);
        ada.send("{'type':'cursor','x':3,'y':4}").act("place", "'cells':[[1,1],[2,5]]");
        assertThat(bob.next("cursors").get("cursors")).hasToString("[{\"player\":\"p1\",\"x\":3,\"y\":4}]");
        assertThat(bob.next("activity").get("area")).hasToString("{\"x\":1,\"y\":1,\"width\":2,\"height\":5}");
    }
}
