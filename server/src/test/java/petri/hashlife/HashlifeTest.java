package petri.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import petri.Seeds;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.PlainBoard;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.World;
import petri.life.rule.Rule;
import petri.life.rule.Rules;

class HashlifeTest {
    private static final long AMPLE_BYTES = 64 << 20;
    private static final int[] COLOURS = {1, 1, 2, 3, 9};

    @ParameterizedTest
    @EnumSource
    void itAgreesWithTheTileEngineInEveryFamily(Rules family) {
        Seeds.forEach(12, random -> assertAgreement(soup(family.rule(random), random), 4, random));
    }

    @Test
    void itAgreesWithTheTileEngineUnderLife() {
        Seeds.forEach(20, random -> assertAgreement(soup(Rule.LIFE, random), 8, random));
    }

    @Test
    void itKeepsWithinItsMemoryByForgettingAndBySmallerSteps() {
        int memoryBytes = 200 << 10;
        Board board = new Board(World.plane(Rule.LIFE));
        Soups.sprinkle(board.world(), new Rect(-50, -50, 100, 100), 1, new Random(1), board::set);
        Quadtree tree = treeOf(board, memoryBytes);
        Hashlife hashlife = new Hashlife(tree);

        assertThat(hashlife.step(10, Integer.MAX_VALUE)).isEqualTo(Hashlife.Outcome.TOO_LARGE);
        assertSame(tree, board);
        for (int generation = 0; generation < 1024; generation++) {
            if (generation % 8 == 0) {
                assertThat(hashlife.step(3, Integer.MAX_VALUE)).isEqualTo(Hashlife.Outcome.STEPPED);
                assertThat(tree.sizeBytes()).isLessThanOrEqualTo(memoryBytes);
            }
            board.step();
        }
        assertSame(tree, board);
        assertThat(hashlife.work() * 32).as("The least that it made in all").isGreaterThan(2L * memoryBytes);
    }

    @Test
    void aTreeMovesByOneRow() {
        Seeds.forEach(20, random -> {
            Board board = soup(Rules.any(random), random);
            board.step();
            Quadtree tree = treeOf(board, AMPLE_BYTES);
            Map<PlainBoard.At, Integer> lower = new HashMap<>();
            board.forEach((x, y, value) -> lower.put(new PlainBoard.At(x, y + 1), value));

            TreeShift.moveDown(tree);
            assertThat(cellsOf(tree)).isEqualTo(lower);
            TreeShift.moveUp(tree);
            assertSame(tree, board);
        });
    }

    private static void assertAgreement(Board board, int lastExponent, Random random) {
        Quadtree tree = treeOf(board, AMPLE_BYTES);
        Hashlife hashlife = new Hashlife(tree);
        for (int steps = 0; steps < 4; steps++) {
            int exponent = random.nextInt(lastExponent + 1);
            Hashlife.Outcome outcome;
            do {
                outcome = hashlife.step(exponent, 1 + random.nextInt(500));
            } while (outcome == Hashlife.Outcome.PAUSED);
            assertThat(outcome).isEqualTo(Hashlife.Outcome.STEPPED);
            for (int generation = 0; generation < 1 << exponent; generation++) {
                board.step();
            }
            assertSame(tree, board);
            if (random.nextBoolean()) {
                tree.collect(random.nextBoolean());
            }
        }
    }

    private static void assertSame(Quadtree tree, Board board) {
        assertThat(cellsOf(tree)).as("Under %s", tree.rule()).isEqualTo(PlainBoard.mapOf(board));
        assertThat(TreeCounts.extent(tree)).isEqualTo(Extent.of(board));
        assertThat(TreeCounts.byColour(tree)).isEqualTo(board.population());
    }

    private static Board soup(Rule rule, Random random) {
        Board board = new Board(World.plane(rule));
        int colours = COLOURS[random.nextInt(COLOURS.length)];
        Soups.sprinkle(board.world(), Soups.nearSeam(random), colours, random, board::set);
        // A second soup, of one colour, which may lie at the far end of the plane.
        int far = random.nextBoolean() ? -World.PLANE_REACH : -40;
        Soups.sprinkle(board.world(), new Rect(far, -far, 12, 12), 1, random, board::set);
        return board;
    }

    private static Quadtree treeOf(Board board, long memoryBytes) {
        BoardImage image = board.image();
        Quadtree tree = new Quadtree(board.world().rule(), TreeTiles.coloursOf(board), memoryBytes);
        TreeTiles.load(tree, image);
        return tree;
    }

    private static Map<PlainBoard.At, Integer> cellsOf(Quadtree tree) {
        Board board = new Board(World.plane(tree.rule()));
        board.load(TreeTiles.image(tree));
        return PlainBoard.mapOf(board);
    }
}
