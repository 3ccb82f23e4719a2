package petri.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.QuickPlayer;
import petri.TestMatch;
import petri.TestServer;
import petri.game.result.MatchRecording;
import petri.life.Board;
import petri.life.World;
import petri.protocol.Json;

/** What outlasts a match, and that it can be played again to the same scores. */
class ReplaysTest {
    private static final String ROUND = "'rounds':1,'generations':100,'rate':1000";

    private TestServer server;

    @BeforeEach
    void start(@TempDir Path data) {
        server = new TestServer(data, "--history-kib", "1", "--no-rate-limits");
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aReplayOutlastsARematchThePruningOfHistoryARestartAndItsRoom() {
        TestMatch match = new TestMatch(server, 2, ROUND);
        QuickPlayer.Duel duel = new QuickPlayer.Duel(match.room, match.player(1), match.player(2));
        String first = "/api/matches/" + duel.play();
        JsonNode replay = server.get(first).json();
        assertThat(replay.at("/match/result/winner").asInt()).isEqualTo(1);
        assertThat(replay.at("/recording/rounds/0/scores"))
                .isEqualTo(match.inPhase("finished").at("/results/0/scores"));

        duel.start();
        assertThat(server.get("/api/matches/" + match.room.id() + "/2").status())
                .as("A plan is secret")
                .isEqualTo(404);
        String second = "/api/matches/" + duel.finish();
        assertThat(server.get(second).json().at("/match/result/outcome").asText())
                .isEqualTo("draw");
        assertThat(server.get(match.room.path() + "/pattern.rle?generation=1").status())
                .isEqualTo(410);
        server.request("DELETE", match.room.path(), new byte[0], "Authorization", "Bearer " + match.room.hostToken());
        server.restart();

        assertThat(server.get(match.room.path()).status()).isEqualTo(404);
        assertThat(server.get(first).json()).isEqualTo(replay);
        assertThat(server.get("/api/ladder").json().get("recent"))
                .as("A private match stays so")
                .isEmpty();
    }

    @Test
    void aRoundThatAForfeitEndsIsKeptAsFarAsItWasPlayed() throws IOException {
        TestMatch match = new TestMatch(server, 3, "'teams':3,'generations':100000,'rate':200,'graceSeconds':1");
        match.readyFor("planning");
        match.player(1).act("place", TestMatch.SHIP);
        match.readyFor("running");
        match.player(1).act("place", TestMatch.SHIP.replace(",1", ",3").replace("[26,30]", "[26,30,9]"));

        Stream.of(2, 3).forEach(number -> match.player(number).abort());
        JsonNode finished = match.inPhase("finished");

        MatchRecording recording = recordingOf(match);
        MatchRecording.Round round = recording.rounds().get(0);
        assertThat(round.placements()).hasSize(2);
        assertThat(round.placements().get(1).cells().toString()).doesNotContain(",9]");
        assertThat(round.generations()).isEqualTo(finished.get("elapsed").asInt());
        assertThat(round.winner()).isNull();
        assertThat(scoreOfTeamOne(recording, round))
                .isPositive()
                .isEqualTo(finished.at("/scores/1").asLong());
    }

    private MatchRecording recordingOf(TestMatch match) throws IOException {
        return Json.MAPPER.treeToValue(
                server.get("/api/matches/" + match.room.id() + "/1").json().get("recording"), MatchRecording.class);
    }

    private static long scoreOfTeamOne(MatchRecording recording, MatchRecording.Round round) {
        Board board = new Board(World.torus(recording.width(), recording.height()));
        long score = 0;
        for (int generation = 0; generation < round.generations(); generation++) {
            for (MatchRecording.Placement placement : round.placements()) {
                if (placement.generation() == generation) {
                    placement.cells().forEach((x, y, colour) -> board.set(x, y, placement.colour()));
                }
            }
            board.step();
            score += recording.homes().stream()
                    .skip(1)
                    .mapToLong(home -> board.count(home, 1))
                    .sum();
        }
        return score;
    }
}
