package petri.pattern;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static petri.pattern.Samples.plain;
import static petri.pattern.Samples.read;
import static petri.pattern.Samples.rle;
import static petri.pattern.Samples.shape;

import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import petri.Seeds;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.life.rule.Rules;

/** Golly as the second opinion on the writers, the placement and the engine. */
class GollyTest {
    private static final int GENERATIONS = 60;

    private Golly golly;

    @BeforeEach
    void start(@TempDir Path folder) {
        golly = new Golly(folder);
    }

    @Test
    void itOpensAGenerationsExportWithOrWithoutColoursAndPetriReadsItsAnswer() {
        Seeds.forEach(6, random -> {
            Rule rule = Rule.parse("345/2/" + (3 + random.nextInt(254)));
            World world = new World(Topology.values()[random.nextInt(3)], 30, 20, rule);
            Board board = new Board(world);
            Soups.sprinkleStates(world, new Rect(0, 0, 30, 20), Colours.NEUTRAL, random, board::set);
            String export = Samples.rle(board, "Soup", random.nextBoolean());
            IntStream.range(0, 10).forEach(generation -> board.step());

            assertThat(Samples.read(golly.shapeAfter(export, 10, "Generations")).cells())
                    .isEqualTo(Samples.read(Samples.rle(board, null, false)).cells());
        });
    }

    @Test
    void anMCellPatternLiesOnItsBoardWhereGollyPutsIt() {
        Seeds.forEach(6, random -> {
            String file = "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD %dx%d\n#WRAP %d\n#L %d.AAB$3.AC2A\n"
                    .formatted(12 + random.nextInt(4), 7 + random.nextInt(4), random.nextInt(2), random.nextInt(4) + 1);
            Pattern<CellList> pattern = Samples.read(file);
            World world = requireNonNull(pattern.grid());
            Board board = Samples.board(world, pattern.placedOn(world));
            IntStream.range(0, 15).forEach(generation -> board.step());

            assertThat(Samples.read(golly.shapeAfter(file, 15, "Generations")).cells())
                    .isEqualTo(Samples.read(Samples.rle(board, null, false)).cells());
        });
    }

    @Test
    void itOpensRleInTheSameWorldAndPlace() {
        Seeds.forEach(20, random -> {
            Board board = Samples.anyBoard(Soups.anyTwoStateWorld(random), random);
            assertSameBoard(golly.boardAfter(rle(board, "Soup\n9o!", random.nextBoolean()), 0), board);
        });
    }

    @Test
    void itOpensPlaintext() {
        Seeds.forEach(5, random -> {
            Board board = Samples.anyBoard(random);
            assertThat(read(golly.shapeAfter(Samples.plaintext(board, null), 0)).cells())
                    .isEqualTo(shape(plain(board)));
        });
    }

    @Test
    void aFileWithoutAPositionLiesWhereGollyPutsIt() {
        Seeds.forEach(20, random -> {
            String file = "x = %d, y = %d, rule = B3/S23:%s%d,%d\n$2bo$3bo$b3o!\n"
                    .formatted(
                            4 + random.nextInt(9),
                            4 + random.nextInt(9),
                            random.nextBoolean() ? "T" : "P",
                            6 + random.nextInt(9),
                            6 + random.nextInt(9));
            World world = requireNonNull(read(file).grid());
            assertSameBoard(
                    golly.boardAfter(file, 0), Samples.board(world, read(file).placedOn(world)));
        });
    }

    @ParameterizedTest
    @EnumSource
    void itAgreesOnSoupsUnderAnyRule(Topology topology) {
        Seeds.forEach(6, random -> {
            Board board = soup(topology, Rules.TOTALISTIC.rule(random), 1, random);
            String result = golly.boardAfter(rle(board, null, false), GENERATIONS);
            evolve(board);
            assertSameBoard(result, board);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "TORUS,Immigration,2",
        "WALLED,Immigration,2",
        "PLANE,Immigration,2",
        "TORUS,Plurality,4",
        "WALLED,Plurality,4",
        "PLANE,Plurality,4"
    })
    void itAgreesOnColours(Topology topology, String table, int colours) {
        Seeds.forEach(3, random -> {
            Board board = soup(topology, Rule.LIFE, colours, random);
            String result = golly.coloursAfter(forTable(board, table), GENERATIONS);
            evolve(board);
            assertThat(data(result)).isEqualTo(data(forTable(board, table)));
        });
    }

    private static Board soup(Topology topology, Rule rule, int colours, Random random) {
        World world = new World(topology, 30 + random.nextInt(70), 30 + random.nextInt(70), rule);
        Board board = new Board(world);
        Soups.sprinkle(world, world.bounded() ? world.area() : new Rect(-20, -20, 40, 40), colours, random, board::set);
        return board;
    }

    private static void evolve(Board board) {
        for (int i = 0; i < GENERATIONS; i++) {
            board.step();
        }
    }

    private static void assertSameBoard(String macrocell, Board board) {
        if (board.bounds().isEmpty()) {
            assertThat(macrocell).doesNotContain("*");
            return;
        }
        Pattern<CellList> opened = read(macrocell);
        World world = requireNonNullElse(opened.grid(), World.plane(opened.rule()));
        assertThat(world).isEqualTo(board.world());
        assertThat(CellList.copyOf(opened.placedOn(world))).isEqualTo(plain(board));
    }

    /** The coloured export in a table's states, where the neutral colour is the fifth. */
    private static String forTable(Board board, String table) {
        String export = rle(board, null, true);
        String data = data(export)
                .replace('b', '.')
                .replace('p', 'A')
                .replace('q', 'B')
                .replace('r', 'C')
                .replace('s', 'D')
                .replace('x', 'E');
        String head = export.lines().limit(3).collect(Collectors.joining("\n")).replace("B3/S23", table);
        return head + "\n" + data.replace("$", "$\n") + "\n";
    }

    private static String data(String rle) {
        return rle.replaceAll("(?m)^(#|x =).*", "").replace("\n", "");
    }
}
