package petri.jump;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import petri.Seeds;
import petri.life.Board;
import petri.life.PlainBoard;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.life.rule.Rules;

class JumperTest {
    private static final long AMPLE_BYTES = 256 << 20;
    private static final World PLANE = World.plane(Rule.LIFE);

    @Test
    void aPlaneComesOutTheSameWhicheverEnginesTakeTurns() {
        Seeds.forEach(10, random -> {
            Board board = new Board(PLANE);
            Soups.sprinkle(PLANE, new Rect(-70, -20, 90, 90), 1 + random.nextInt(3), random, board::set);
            // Far off is where Hashlife is tried, and little memory forces it.
            long length = random.nextBoolean() ? Jumper.MAX_GENERATIONS : 100_000;
            assertFollows(
                    board, new Jumper(copyOf(board), length, random.nextBoolean() ? 1 << 20 : AMPLE_BYTES), random);
        });
    }

    @Test
    void aSmallBoardComesOutTheSameWhenItsPeriodsAreSkipped() {
        Seeds.forEach(60, random -> {
            Rule rule = random.nextBoolean() ? Rule.LIFE : Rules.any(random);
            Topology topology = random.nextBoolean() ? Topology.TORUS : Topology.WALLED;
            World world = new World(topology, 3 + random.nextInt(12), 3 + random.nextInt(70), rule);
            Board board = Soups.soup(world, 1 + random.nextInt(3), random.nextLong());
            assertFollows(board, new Jumper(copyOf(board), 100_000, AMPLE_BYTES), random);
        });
    }

    @Test
    void aGliderOnATorusGoesAnyDistance() {
        World world = World.torus(100, 70);
        Jumper jumper = new Jumper(glider(world, 0), Jumper.MAX_GENERATIONS, AMPLE_BYTES);

        assertThat(jumper.advanceTo(Jumper.MAX_GENERATIONS, 100_000)).isTrue();

        assertThat(PlainBoard.mapOf(jumper.board()))
                .isEqualTo(PlainBoard.mapOf(glider(world, Jumper.MAX_GENERATIONS / 4)));
    }

    @Test
    void aPopulationMayPassALong() {
        Board board = new Board(World.plane(Rule.parse("B12345678/S012345678")));
        board.set(0, 0, 3);
        Jumper jumper = new Jumper(board, Jumper.MAX_GENERATIONS, AMPLE_BYTES);

        assertThat(jumper.advanceTo(Jumper.MAX_GENERATIONS, 10_000_000)).isTrue();

        assertThat(jumper.extent().population())
                .isEqualTo(BigInteger.valueOf(2 * Jumper.MAX_GENERATIONS + 1).pow(2));
        assertThat(jumper.population().count(3)).isEqualTo(Integer.MAX_VALUE);
        assertThat(jumper.imageFits(Long.MAX_VALUE)).isFalse();
    }

    @Test
    void chaosStaysWithTheTilesUntilItHasSettled() {
        Board board = new Board(PLANE);
        Soups.sprinkle(PLANE, new Rect(0, 0, 256, 256), 1, new Random(1), board::set);
        Jumper jumper = new Jumper(copyOf(board), 1_000_000_000, AMPLE_BYTES);
        for (int generation = 0; generation < 20_000; generation++) {
            board.step();
        }

        assertThat(jumper.advanceTo(1_000_000_000, 3 * board.tileSteps())).isTrue();
    }

    @Test
    void chaosThatNeitherEngineHasMemoryForIsReported() {
        Board board = new Board(World.plane(Rule.parse("B2/S")));
        Soups.sprinkle(PLANE, new Rect(0, 0, 20, 20), 1, new Random(1), board::set);
        Jumper jumper = new Jumper(copyOf(board), 100_000, 256 << 10);

        assertThatThrownBy(() -> jumper.advanceTo(100_000, Integer.MAX_VALUE)).isInstanceOf(OutgrownException.class);

        for (int generation = 0; generation < jumper.generation(); generation++) {
            board.step();
        }
        assertThat(jumper.population()).isEqualTo(board.population());
    }

    private static void assertFollows(Board board, Jumper jumper, Random random) {
        for (int generation = 0, stops = 0; stops < 3; stops++) {
            for (int left = random.nextInt(1500); left > 0; left--, generation++) {
                board.step();
            }
            boolean arrived;
            do {
                arrived = jumper.advanceTo(generation, 1 + random.nextInt(5000));
            } while (!arrived);
            assertThat(jumper.generation()).isEqualTo(generation);
            assertThat(PlainBoard.mapOf(jumper.board())).isEqualTo(PlainBoard.mapOf(board));
        }
    }

    private static Board copyOf(Board board) {
        Board copy = new Board(board.world());
        copy.load(board.image());
        return copy;
    }

    private static Board glider(World world, long moved) {
        Board board = new Board(world);
        for (int[] cell : new int[][] {{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}) {
            board.set(world.wrapX(cell[0] + moved), world.wrapY(cell[1] + moved), 1);
        }
        return board;
    }
}
