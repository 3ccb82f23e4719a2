package petri.game.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.command.Effect;
import petri.game.command.Place;
import petri.game.result.MatchRecording;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.World;

class RecorderTest {
    private static final int ROUNDS = 12;
    /** Each team fills this many rows of its home in each round, which is nearly its largest budget. */
    private static final int ROWS = 312;

    @Test
    void aMatchWithMoreCellsThanARecordingHoldsKeepsItsScoresAndSaysWhereItIsCut() {
        MatchSettings rules = new MatchSettings(2, 1, ROUNDS, 30, 1, 5000, 0, 1, 60, 0);
        Game game = new Game(Checkpoint.initial(rules.forRoom("", World.torus(96, ROWS)), BoardImage.EMPTY));
        List.of(1, 2).forEach(team -> game.apply(new Event.Joined("p" + team, "", team, "token " + team)));
        List.of(1, 2).forEach(team -> send(game, team, new Ready()));

        for (int round = 1; round <= ROUNDS; round++) {
            for (MatchStatus.Home home : ((Match) game.mode()).status().homes()) {
                CellList filled = CellList.copyOf(visitor -> IntStream.range(0, ROWS * (int) home.width())
                        .forEach(cell -> visitor.visit(home.x() + cell / ROWS, cell % ROWS, 0)));
                send(game, home.colour(), new Place(filled, CellList.EMPTY));
                send(game, home.colour(), new Ready());
            }
            game.step(Integer.MAX_VALUE);
            game.apply(new Event.SecondPassed());
        }

        List<MatchRecording.Round> rounds =
                game.mode().finishedMatch().orElseThrow().recording().rounds();
        assertThat(rounds).hasSize(ROUNDS).allMatch(round -> round.scores().size() == 2);
        assertThat(rounds.subList(0, 9)).allMatch(round -> !round.cutShort() && round.generations() == 1);
        assertThat(rounds.subList(9, ROUNDS)).allMatch(round -> round.cutShort() && round.generations() == 0);
        assertThat(((Match) game.mode()).state().recorder().rounds())
                .as("No later checkpoint carries it")
                .isEmpty();
    }

    private static void send(Game game, int team, Effect command) {
        game.apply(new Event.Accepted("p" + team, 1, command));
    }
}
