package petri.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import petri.Seeds;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.match.Match;
import petri.game.match.MatchPreset;
import petri.game.match.Ready;
import petri.game.settings.Settings;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Rect;

class OpeningTest {
    @Test
    void acornsStandAtTheEdgesOfTheHomeEightRowsApart() {
        Position position = firstPlanning(MatchPreset.CLASSIC, 1);
        Seeds.forEach(8, random -> {
            CellList cells = Entrant.ACORNS.choose(position, random, () -> false);

            Set<List<Integer>> places = new HashSet<>();
            cells.forEach((x, y, own) -> places.add(List.of(x, y % 16)));
            assertThat(cells.size()).isEqualTo(8 * 7);
            assertThat(places).hasSize(2 * 7);
            assertThat(cells.bounds()).hasValueSatisfying(box -> {
                assertThat(box.x()).isEqualTo(16);
                assertThat(box.right()).isEqualTo(32);
            });
            assertThat(cells.y(7) - cells.y(0)).isEqualTo(8);
        });
    }

    @Test
    void oneAimedShipScoresInTheFirstRoundAgainstEasy() {
        Position rival = firstPlanning(MatchPreset.BALANCED, 2);
        Rect home = rival.match().homes().get(0).area();
        Rect goal = rival.match().homes().get(1).area();
        List<Ship> ships = Ship.flyingEastOrWest("lwss");
        Seeds.forEach(100, random -> {
            Board board = new Board(rival.world());
            CellList opening = Entrant.EASY.choose(rival, random, () -> false);
            opening.forEach((x, y, own) -> board.set(x, y, 2));
            RandomTactics.pick(ships, random)
                    .cells()
                    .shifted(home.x() + random.nextInt(2, (int) home.width() - 2), random.nextInt((int) home.height()))
                    .forEach((x, y, own) -> board.set(x, y, 1));

            int points = 0;
            for (int generation = 0; generation < rival.rules().generations(); generation++) {
                board.step();
                points += board.count(goal, 1);
            }
            assertThat(opening.isEmpty()).isFalse();
            assertThat(points).isPositive();
        });
    }

    @Test
    void anExpertWhoseTimeIsUpPlaysTheBestThatItHasFound() {
        AtomicInteger asked = new AtomicInteger();
        CellList cells = Entrant.EXPERT.choose(
                firstPlanning(MatchPreset.CLASSIC, 1), new Random(1), () -> asked.incrementAndGet() >= 30);

        assertThat(asked).hasValue(30);
        assertThat(cells.isEmpty()).isFalse();
    }

    @Test
    void anExpertWithNoTimeAtAllStillOpens() {
        CellList cells = Entrant.EXPERT.choose(firstPlanning(MatchPreset.CLASSIC, 1), new Random(1), () -> true);
        assertThat(cells.isEmpty()).isFalse();
    }

    private static Position firstPlanning(MatchPreset preset, int colour) {
        Settings settings = preset.duel("");
        Game game = new Game(Checkpoint.initial(settings, BoardImage.EMPTY));
        for (int team = 1; team <= 2; team++) {
            String id = game.roster().nextId();
            game.apply(new Event.Joined(id, id, team, id));
            game.apply(new Event.Accepted(id, 1, new Ready()));
        }
        Match match = (Match) game.mode();
        return new Position(
                settings.world(), preset.rules(), colour, match.status(), match.plan(colour), BoardImage.EMPTY);
    }
}
