package petri.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Script;
import petri.SharedServer;
import petri.TestMatch;
import petri.TestServer;
import petri.client.RoomClient;
import petri.game.command.Toggle;
import petri.life.PlainBoard;

/** Undo as players meet it, under the default limits. */
class UndoTest extends SharedServer {
    private static final String BLOCK = "'cells':[[20,20],[21,20],[20,21],[21,21]]";
    private static final String BLINKER = "'cells':[[5,5],[6,5],[7,5]]";

    @Test
    void undoingAClearKeepsWhatAFriendHasDrawnSince() {
        Api.Made room = server.create("{}");
        Script ada = server.script(room);
        Script bob = server.script(room);
        ada.act("place", BLINKER);
        long clear = ada.act("clear").get("edit").asLong();
        bob.act("place", BLOCK);

        assertThat(ada.act("undo").get("target").asLong()).isEqualTo(clear);
        assertThat(ada.board().values()).containsExactlyInAnyOrder(1, 1, 1, 2, 2, 2, 2);
        assertThat(bob.outcome("undo", "'edit':" + clear)).isEqualTo("nothing_to_undo");
        bob.latest("marks", marks -> marks.at("/marks/0/undone").asBoolean());

        ada.act("redo");
        assertThat(ada.board().values()).containsExactly(2, 2, 2, 2);
        assertThat(ada.outcome("redo")).isEqualTo("nothing_to_redo");
    }

    @Test
    void aPlayersUndoIsNeverAnothersEdit() {
        Api.Made room = server.create("{}");
        Script ada = server.script(room);
        Script bob = server.script(room);
        ada.latest("undoable", state -> !state.get("undo").asBoolean());
        ada.act("place", BLOCK);
        bob.act("scatter", "'percent':100,'x':40,'y':40,'width':3,'height':3");
        ada.latest("undoable", state -> state.get("undo").asBoolean());

        ada.act("undo");
        assertThat(ada.board().values()).hasSize(9).containsOnly(2);
        assertThat(ada.outcome("undo")).isEqualTo("nothing_to_undo");
        ada.latest(
                "undoable",
                state -> !state.get("undo").asBoolean() && state.get("redo").asBoolean());
    }

    @Test
    void aDragIsOneStepThoughOthersEditMeanwhile() {
        Api.Made room = server.create("{}");
        Script ada = server.script(room);
        ada.act("place", "'cells':[[0,0]]");
        ada.act("place", "'cells':[[1,1]]");
        server.script(room).act("place", BLOCK);
        ada.act("place", "'cells':[[2,2]],'continues':true");

        ada.act("undo");
        assertThat(ada.board()).hasSize(5).containsKey(new PlainBoard.At(0, 0));
        ada.act("redo");
        assertThat(ada.board()).hasSize(7);
    }

    @Test
    void onlyTheHostTakesBackAPlayersEditsAndTheTimelineSaysWhoDidWhat() {
        Api.Made room = server.create("{'controls':'host'}");
        Script host = server.host(room);
        Script pupil = server.script(room, "'name':'Bob'");
        pupil.act("toggle", "'x':1,'y':1");
        long since = pupil.act("place", BLOCK).get("edit").asLong();
        host.act("place", BLINKER);
        pupil.act("eraseArea", "'x':0,'y':3,'width':10,'height':10");

        assertThat(pupil.outcome("undo", "'player':'p1'")).isEqualTo("forbidden");
        assertThat(pupil.outcome("undo", "'edit':3")).isEqualTo("forbidden");
        assertThat(host.outcome("undo", "'edit':3,'player':'p2'")).isEqualTo("bad_message");
        host.act("undo", "'player':'p2','since':" + since);

        assertThat(host.board().values()).containsExactlyInAnyOrder(2, 1, 1, 1);
        assertThat(server.get(room.path() + "/history").json().get("edits"))
                .map(run -> run.get("name").asText() + " " + run.get("kind").asText() + " " + run.get("count") + " "
                        + run.get("undone"))
                .containsExactly("Bob place 2 1", "Ada place 1 0", "Bob erase 1 1", "Ada undo 1 0");
    }

    @Test
    void undoReachesBackAMinuteAtTheHighestRateAndThenSaysThatItDoesNot() {
        Script ada = server.script(server.create("{}"));
        ada.act("place", BLINKER);
        ada.act("step", "'generations':45000");
        ada.act("place", BLOCK);
        ada.act("step", "'generations':60000");

        assertThat(ada.act("undo").get("generation").asLong()).isEqualTo(105_000);
        assertThat(ada.board()).hasSize(3);
        assertThat(ada.outcome("undo")).isEqualTo("too_old");
        assertThat(ada.outcome("undo", "'edit':1")).isEqualTo("too_old");
    }

    @Test
    void aClearFromThousandsOfEditsAgoCanBeTakenBack(@TempDir Path data) {
        try (TestServer unlimited = new TestServer(data, "--no-rate-limits")) {
            Api.Made room = unlimited.create("{}");
            Script teacher = unlimited.script(room);
            teacher.act("place", "'cells':[[0,90]]");
            teacher.act("clear");
            RoomClient pupil = unlimited.join(room, "Pupil");
            for (int row = 0; row < 25; row++) {
                int y = row;
                IntStream.range(0, 128)
                        .mapToObj(x -> pupil.send(new Toggle(x, y)))
                        .toList()
                        .forEach(Api::soon);
            }

            teacher.act("undo");
            assertThat(teacher.board()).hasSize(25 * 128 + 1);
        }
    }

    @Test
    void undoAndRedoSurviveARestartAndLeaveThePastAlone(@TempDir Path data) {
        try (TestServer own = new TestServer(data)) {
            Api.Made room = own.create("{}");
            Script ada = own.script(room);
            ada.act("place", BLINKER);
            ada.act("place", BLOCK);
            ada.act("undo");
            // Past a checkpoint, so that the log comes from the store and not from the journal.
            ada.act("step", "'generations':2002");
            own.restart();

            Script back = own.script(room, ada.tokenField()).resumed();
            back.act("redo");
            assertThat(back.board()).hasSize(7);
            back.act("undo");
            back.act("undo");
            assertThat(back.board()).isEmpty();
            assertThat(own.get(room.path() + "/overview?generation=1000")
                            .json()
                            .get("population")
                            .asInt())
                    .isEqualTo(3);
        }
    }

    @Test
    void aLargeStampIsOneStepThatSparesLaterCells() {
        Api.Made room = server.create("{'width':512,'height':256}");
        String handle = server.request(
                        "POST", "/api/uploads", ("x = 200, y = 120\n" + "200o$\n".repeat(120) + "!").getBytes(UTF_8))
                .json()
                .get("handle")
                .asText();
        Script ada = server.script(room);
        ada.act("stamp", "'handle':'" + handle + "','x':450,'y':0,'turns':1");
        assertThat(ada.board()).hasSize(24_000).containsKeys(new PlainBoard.At(450, 199), new PlainBoard.At(57, 0));
        server.script(room).act("place", BLOCK);

        ada.act("undo");
        assertThat(ada.board().values()).containsExactly(2, 2, 2, 2);
    }

    @Test
    void aMoveThatWouldPushACellOverAWallIsRefused() {
        Script ada = server.script(server.create("{'topology':'walled','width':30,'height':30}"));
        ada.act("place", BLOCK);
        String all = "'x':0,'y':0,'width':30,'height':30,'dy':0";

        assertThat(ada.outcome("moveArea", all, "'dx':9")).isEqualTo("out_of_bounds");
        ada.act("moveArea", all, "'dx':8");
        assertThat(ada.board()).hasSize(4).containsKey(new PlainBoard.At(29, 21));
    }

    @Test
    void inAMatchUndoTakesBackOnlyTheSendersPlanEditsAndKeepsTheBudget() {
        TestMatch match = new TestMatch(server, 4, "'teamSize':2,'budget':4");
        Script ada = match.player(1);
        Script teammate = match.player(3);
        assertThat(ada.outcome("undo")).isEqualTo("wrong_phase");
        match.readyFor("planning");
        ada.act("place", "'cells':[[20,1],[21,1],[22,1]]");
        teammate.act("toggle", "'x':20,'y':9");

        ada.act("undo");
        assertThat(lastPlan(ada).toString()).isEqualTo("{\"type\":\"plan\",\"cells\":[[20,9]],\"budget\":3}");
        teammate.act("toggle", "'x':21,'y':9");
        assertThat(ada.outcome("redo")).isEqualTo("over_budget");
        teammate.act("undo");
        ada.act("redo");
        ada.act("moveArea", "'x':16,'y':0,'width':16,'height':5,'dx':0,'dy':2");
        assertThat(lastPlan(ada).get("cells"))
                .map(JsonNode::toString)
                .containsExactlyInAnyOrder("[20,9]", "[20,3]", "[21,3]", "[22,3]");
        assertThat(ada.outcome("moveArea", "'x':16,'y':0,'width':16,'height':5,'dx':30,'dy':0"))
                .isEqualTo("outside_home");
        assertThat(ada.outcome("undo", "'player':'p3'")).isEqualTo("wrong_phase");

        match.readyFor("running");
        assertThat(ada.outcome("undo")).isEqualTo("wrong_phase");
    }

    @Test
    void othersSeeWhatAPlayerAims() {
        Api.Made room = server.create("{}");
        Script ada = server.script(room);
        Script bob = server.script(room);

        ada.send("{'type':'aim','x':1,'y':2,'width':3,'height':1,'rle':'3o!'}");
        assertThat(bob.next("ghosts").at("/ghosts/0").toString())
                .isEqualTo("{\"player\":\"p1\",\"shape\":{\"x\":1,\"y\":2,\"width\":3,\"height\":1,\"rle\":\"3o!\"}}");
        ada.send("{'type':'aim'}");
        assertThat(bob.next("ghosts").at("/ghosts/0/shape").isNull()).isTrue();
        ada.send("{'type':'aim','x':1,'y':2,'width':3,'height':1,'rle':'<b>'}");
        assertThat(ada.next("error").get("message").asText()).contains("\"rle\"");
    }

    private static JsonNode lastPlan(Script player) {
        return player.latest("plan", any -> true);
    }
}
