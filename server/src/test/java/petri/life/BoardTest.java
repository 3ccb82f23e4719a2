package petri.life;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import petri.Seeds;
import petri.life.rule.Rule;

class BoardTest {
    private static final CellList GLIDER = CellList.of(1, 0, 2, 1, 0, 2, 1, 2, 2, 2);

    @Test
    void agreesWithThePlainStepperThroughEditsOnAnyWorld() {
        Seeds.forEach(150, random -> {
            World world = Soups.anyWorld(random);
            Board board = new Board(world);
            PlainBoard plain = new PlainBoard(world);
            int colours = 1 + random.nextInt(9);
            for (int generation = 0; generation < 24; generation++) {
                if (generation < 2 || random.nextInt(5) == 0) {
                    boolean erase = random.nextInt(3) == 0;
                    Soups.sprinkleStates(world, Soups.nearSeam(random), colours, random, (x, y, colour) -> {
                        board.set(x, y, erase ? 0 : colour);
                        plain.set(x, y, erase ? 0 : colour);
                    });
                }
                switch (random.nextInt(6)) {
                    case 0, 1, 2 -> board.dropEmptyTiles();
                    case 3 -> board.load(board.image());
                    default -> {}
                }
                board.step();
                plain.step();
                assertThat(PlainBoard.mapOf(board).equals(plain.cells()))
                        .as("%s at %d", world, generation)
                        .isTrue();
            }
            int[] counts = new int[Colours.VALUES];
            plain.cells().values().stream().filter(Cell::isAlive).forEach(colour -> counts[colour]++);
            assertThat(board.population()).isEqualTo(Population.of(counts));
            assertThat(board.bounds()).isEqualTo(CellList.copyOf(board).bounds());
        });
    }

    /** Whole tiles of soup take a way of their own, beside tiles that are narrow, calm or of other colours. */
    @Test
    void agreesWithThePlainStepperOnSoupsOfManyTiles() {
        Seeds.forEach(12, random -> {
            Topology topology = Topology.values()[random.nextInt(3)];
            World world = new World(
                    topology,
                    64 * (1 + random.nextInt(3)) + 7 * random.nextInt(2),
                    64 + 35 * random.nextInt(3),
                    Rule.LIFE);
            Board board = new Board(world);
            PlainBoard plain = new PlainBoard(world);
            Cells.Visitor both = (x, y, colour) -> {
                board.set(x, y, colour);
                plain.set(x, y, colour);
            };
            Soups.sprinkle(
                    world,
                    world.bounded() ? world.area() : new Rect(0, 0, 140, 70),
                    1 + random.nextInt(2),
                    random,
                    both);
            for (int generation = 0; generation < 8; generation++) {
                if (generation == 4) {
                    Soups.sprinkle(world, Soups.nearSeam(random), 1 + random.nextInt(3), random, both);
                }
                board.step();
                plain.step();
            }
            assertThat(PlainBoard.mapOf(board).equals(plain.cells()))
                    .as("%s", world)
                    .isTrue();
        });
    }

    /** Sparse cells under calm rules settle, so that the edits find tiles asleep in either phase. */
    @Test
    void whatSleepsIsStillCountedAndSummedAndWakesForAnEdit() {
        Seeds.forEach(40, random -> {
            World any = Soups.anyWorld(random);
            Rule rule = Rule.parse(
                    List.of("Life", "B3/S2-i34q", "B2/S34H", "23/3/4", "B3/S12").get(random.nextInt(5)));
            World world = new World(any.topology(), any.width(), any.height(), rule);
            Board board = new Board(world);
            PlainBoard plain = new PlainBoard(world);
            for (int generation = 0; generation < 150; generation++) {
                if (generation % 31 < 2) {
                    Rect area = Soups.nearSeam(random);
                    boolean erase = generation > 0 && random.nextBoolean();
                    Soups.sprinkle(world, area, 3, random, (x, y, colour) -> {
                        board.set(x, y, colour);
                        plain.set(x, y, colour);
                    });
                    Region region = new Region(world, new Rect(area.x() & -64, area.y() & -64, erase ? 64 : 1, 64));
                    region.forEachCell(board, (x, y, value) -> plain.set(x, y, Colours.DEAD));
                    region.erase(board);
                }
                board.dropEmptyTiles();
                board.step();
                plain.step();
                Board fresh = new Board(world);
                plain.cells().forEach((at, value) -> fresh.set(at.x(), at.y(), value));
                assertThat(board.checksum()).as("%s at %d", world, generation).isEqualTo(fresh.checksum());
                assertThat(board.population()).isEqualTo(fresh.population());
            }
        });
    }

    @Test
    void aCellThatIsOlderThanTheRuleAllowsIsDead() {
        Board old = new Board(World.plane(Rule.parse("/2/9")));
        IntStream.range(0, 8).forEach(age -> old.set(age, 0, Cell.of(2, age)));
        for (int states = 2; states <= 9; states++) {
            Board loaded = new Board(World.plane(Rule.parse("/2/" + states)));
            Board set = new Board(loaded.world());
            loaded.load(old.image());
            old.forEach(set::set);
            assertThat(CellList.copyOf(loaded)).isEqualTo(CellList.copyOf(set));
            assertThat(loaded.cellCount()).isEqualTo(states - 1);
            assertThat(loaded.sizeBytes()).isEqualTo(set.sizeBytes());
        }
    }

    /** The last row of tiles of this torus is one cell thick, and the two still lifes hold each other across it. */
    @Test
    void erasingATileWakesWhatItHeldAcrossAThinOne() {
        World world = World.torus(64, 193);
        Board board = new Board(world);
        PlainBoard plain = new PlainBoard(world);
        CellList block = CellList.of(10, 0, 11, 0, 10, 1, 11, 1);
        CellList table = CellList.of(10, 191, 11, 191, 12, 191, 13, 191, 10, 190, 13, 190);
        block.forEach((x, y, colour) -> board.set(x, y, 1));
        table.forEach((x, y, colour) -> board.set(x, y, 1));
        table.forEach((x, y, colour) -> plain.set(x, y, 1));
        IntStream.range(0, 5).forEach(generation -> board.step());

        block.forEach((x, y, colour) -> board.set(x, y, Colours.DEAD));
        board.dropEmptyTiles();
        board.step();
        plain.step();
        assertThat(PlainBoard.mapOf(board)).isEqualTo(plain.cells());
    }

    @Test
    void countsAColourInAnyRectangle() {
        Board board = Soups.soup(World.torus(200, 150), 3, 1);
        Seeds.forEach(50, random -> {
            Rect area =
                    new Rect(random.nextInt(100), random.nextInt(75), 1 + random.nextInt(100), 1 + random.nextInt(75));
            int[] expected = {0};
            board.forEach((x, y, colour) -> expected[0] += colour == 2 && area.contains(x, y) ? 1 : 0);
            assertThat(board.count(area, 2)).isEqualTo(expected[0]);
        });
    }

    @Test
    void stillLifesAndBlinkersAreNotStepped() {
        Board board = new Board(World.torus(4096, 4096));
        for (int i = 0; i < 4096; i += 64) {
            CellList.of(0, 0, 1, 0, 0, 1, 1, 1).shifted(i + 63, i + 63).forEach((x, y, colour) -> board.set(x, y, 1));
            CellList.of(0, 0, 1, 0, 2, 0).shifted(i + 10, i).forEach((x, y, colour) -> board.set(x, y, 2));
        }
        IntStream.range(0, 3).forEach(generation -> board.step());
        assertThat(board.isAsleep()).isTrue();
        long settled = board.tileSteps();
        board.step();
        assertThat(board.tileSteps()).isEqualTo(settled);
        assertThat(board.population().total()).isEqualTo(64 * (4 + 3));
    }

    @Test
    void aShipLeavesNoTilesBehindAndAllocatesNothing() {
        Board board = new Board(World.plane(Rule.LIFE));
        GLIDER.forEach((x, y, colour) -> board.set(x, y, 1));
        assertThat(bytesAllocatedBy(board)).isZero();
        assertThat(board.tileCount()).isLessThanOrEqualTo(4);
    }

    @Test
    void aSoupAllocatesNothing() {
        assertThat(bytesAllocatedBy(Soups.soup(World.torus(200, 200), 2, 1))).isZero();
    }

    @Test
    void aPlaneAtItsLimitDoesNotStepAndLosesNothing() {
        Board board = new Board(World.plane(Rule.LIFE));
        GLIDER.shifted(50, 50).forEach((x, y, colour) -> board.set(x, y, 1));
        int generations = 0;
        while (generations < 100 && board.step(1)) {
            generations++;
        }
        assertThat(generations).isLessThan(100);
        assertThat(board.tileCount()).isEqualTo(1);
        for (; generations < 400; generations++) {
            board.step();
        }
        assertThat(PlainBoard.mapOf(board).keySet())
                .isEqualTo(PlainBoard.mapOf(GLIDER.shifted(150, 150)).keySet());
    }

    @Test
    void anOverviewHasTheCommonestColourAndTheShareAlive() {
        Board board = new Board(World.plane(Rule.LIFE));
        board.set(-4, -4, 2);
        board.set(-3, -4, 2);
        board.set(-3, -3, 1);
        board.set(3, -1, 9);
        Overview overview = Overview.of(board, 2);
        assertThat(overview)
                .usingRecursiveComparison()
                .ignoringFields("blocks")
                .isEqualTo(new Overview(-4, -4, 4, 2, 1, "", new Rect(-4, -4, 8, 4)));
        assertThat(Base64.getDecoder().decode(overview.blocks())).containsExactly(0x32, 0x19);
    }

    /** The least over several stretches, since the JIT compiler allocates on this thread now and then. */
    private static long bytesAllocatedBy(Board board) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int stretch = 0; stretch < 6; stretch++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 600; i++) {
                board.step();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
