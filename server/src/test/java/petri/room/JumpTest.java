package petri.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.FullOnly;
import petri.Script;
import petri.TestServer;
import petri.life.Board;
import petri.life.PlainBoard;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;

class JumpTest implements JumpContract {
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = new TestServer(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Override
    public Api owner() {
        return server;
    }

    @Override
    public Api entrance() {
        return server;
    }

    @Test
    void itGoesOnlyForwardFromAPausedSandboxAndNeedsTheControls() {
        Api.Made room = server.create("{'controls':'host'}");
        Script host = server.host(room);
        assertThat(server.script(room).outcome("jump", "'generation':5")).isEqualTo("forbidden");
        host.act("jump", "'generation':5");

        assertThat(host.outcome("jump", "'generation':5")).isEqualTo("out_of_bounds");
        assertThat(host.outcome("jump", "'generation':" + ((1L << 40) + 6))).isEqualTo("out_of_bounds");
        assertThat(host.outcome("step", "'generations':" + ((1L << 40) + 1))).isEqualTo("bad_message");
        assertThat(host.act("step", FARTHEST).get("generation").asLong()).isEqualTo((1L << 40) + 5);
        host.act("run");
        assertThat(host.outcome("step", FARTHEST)).isEqualTo("not_paused");
        assertThat(server.host(server.create("{'mode':'match'}")).outcome("step", FARTHEST))
                .isEqualTo("wrong_phase");
    }

    @Test
    void anUndoReachesBackOverAShortJumpButNotOverALongOne() {
        Script ada = server.script(server.create("{}"));
        ada.act("place", R_PENTOMINO);
        ada.act("jump", "'generation':300");
        ada.act("undo");
        assertThat(ada.board()).isEmpty();
        ada.act("redo");

        ada.act("step", FARTHEST);

        var arrived = ada.board();
        assertThat(ada.outcome("undo")).isIn("nothing_to_undo", "too_old");
        ada.act("toggle", "'x':3,'y':3");
        ada.act("undo");
        assertThat(ada.board()).isNotEmpty().isEqualTo(arrived);
    }

    @Test
    void glidersBeyondThePlanesCoordinatesAreRefused() {
        Script ada = server.script(server.create("{'topology':'plane'}"));
        ada.act("place", R_PENTOMINO);

        assertThat(ada.answer(ada.fire("step", FARTHEST)).get("message").asText())
                .contains("116 live cells", "beyond the plane's coordinates");
        assertThat(ada.board()).hasSize(5);
    }

    @Test
    @FullOnly
    void aSlowJumpIsStoredInLegsThatAllLeadTheSameWay() {
        Api.Made room = chaos();
        Script ada = inChaos(room);
        Board expected = new Board(new World(Topology.TORUS, 128, 128, Rule.parse("B2/S")));
        ada.board().forEach((at, colour) -> expected.set(at.x(), at.y(), colour));

        JsonNode ack = ada.act("step", "'generations':300000");

        assertThat(ack.get("edit").asLong())
                .as("The scatter, and one for each leg")
                .isGreaterThan(2);
        for (int generation = 0; generation < 299_000; generation++) {
            expected.step();
        }
        ada.act("restore", "'generation':299000");
        assertThat(ada.board()).isEqualTo(PlainBoard.mapOf(expected));
    }

    @Test
    void aRestartKeepsAResultAndTakesUpAJumpThatHadNone(@TempDir Path data) {
        try (TestServer own = new TestServer(data, "--jump-seconds", "2")) {
            Api.Made room = own.create("{'rule':'B2/S'}");
            Script ada = own.script(room);
            ada.act("scatter", "'percent':30");
            ada.act("jump", "'generation':1500");
            ada.fire("step", FARTHEST);
            ada.act("speed", "'rate':5");

            own.restart();

            Script back = own.script(room, ada.tokenField());
            assertThat(back.welcome().at("/room/jump/to").asLong()).isEqualTo(1500 + (1L << 40));
            assertThat(back.next("notice").get("message").asText()).contains("in the 2 seconds", "--jump-seconds");
            assertThat(back.resumed().act("pause").get("generation").asLong()).isEqualTo(1500);
            assertThat(back.board()).isEqualTo(ada.board());
        }
    }

    @Test
    void jumpsShareTheMemoryForBoardsAndGiveItBack(@TempDir Path data) {
        try (TestServer own = new TestServer(data, "--max-board-mib", "64")) {
            List<Script> players = Stream.generate(() -> own.script(own.create("{'rule':'B2/S'}")))
                    .limit(6)
                    .toList();
            Script last = players.get(5);
            for (Script player : players.subList(0, 5)) {
                player.act("scatter", "'percent':30");
                player.fire("step", FARTHEST);
                player.act("speed", "'rate':5");
            }
            last.act("place", R_PENTOMINO);

            assertThat(last.answer(last.fire("step", FARTHEST)).get("message").asText())
                    .contains("no memory free for a jump");

            players.get(0).act("pause");
            Api.eventually(() -> last.act("jump", "'generation':100"));
        }
    }
}
