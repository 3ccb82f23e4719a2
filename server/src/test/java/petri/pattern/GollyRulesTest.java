package petri.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import petri.Seeds;
import petri.life.Board;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.life.rule.Rules;

/** Golly as the second opinion on every family of rules. None of Petri's readers and writers take part. */
class GollyRulesTest {
    private static final int GENERATIONS = 20;
    private static final java.util.regex.Pattern RUN = java.util.regex.Pattern.compile("(\\d*)([p-y]?)([A-Xbo.$])");
    private static final int LETTERS = 24;

    private Golly golly;

    @BeforeEach
    void start(@TempDir Path folder) {
        golly = new Golly(folder);
    }

    static Stream<Arguments> familiesAndTopologies() {
        return Stream.of(Rules.values())
                .flatMap(family -> Stream.of(Topology.values()).map(topology -> Arguments.of(family, topology)));
    }

    @ParameterizedTest
    @MethodSource("familiesAndTopologies")
    void itSpellsARuleAlikeAndAgreesCellForCell(Rules family, Topology topology) {
        Seeds.forEach(family == Rules.GENERATIONS ? 12 : 4, seeded -> {
            Random random = new Random(seeded.nextLong() + topology.ordinal());
            assertAgrees(family.spelling(random), family == Rules.GENERATIONS, topology, random);
        });
    }

    @Test
    void itAgreesOnWolframsRules() {
        Seeds.forEach(4, random -> assertAgrees("w" + 2 * random.nextInt(128), false, Topology.PLANE, random));
    }

    private void assertAgrees(String spelling, boolean generations, Topology topology, Random random) {
        World world = new World(topology, 60 + random.nextInt(20), 60 + random.nextInt(20), Rule.parse(spelling));
        Board board = new Board(world);
        Rect area = world.bounded() ? world.area() : new Rect(-20, -20, 40, 40);
        Soups.sprinkleStates(world, area, 1 + random.nextInt(3), random, board::set);

        String result =
                golly.shapeAfter(rle(board, area, spelling), GENERATIONS, generations ? "Generations" : "QuickLife");
        IntStream.range(0, GENERATIONS).forEach(generation -> board.step());

        String[] headerAndData = result.split("\n", 2);
        assertThat(headerAndData[0]).endsWith("rule = " + world.rule() + RuleField.suffix(world));
        CellList uncoloured = CellList.copyOf(visitor ->
                board.forEach((x, y, value) -> visitor.visit(x, y, Cell.of(0, Cell.age(value)))));
        assertThat(uncoloured.oriented(false, 0).equals(cellsOf(headerAndData[1])))
                .as("%s", world)
                .isTrue();
    }

    private static String rle(Board board, Rect area, String spelling) {
        StringBuilder file = new StringBuilder("x = %d, y = %d, rule = %s%s\n"
                .formatted(area.width(), area.height(), spelling, RuleField.suffix(board.world())));
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int age = Cell.age(board.get(x, y));
                file.append(age < LETTERS ? "" : (char) ('o' + age / LETTERS));
                file.append(board.get(x, y) == 0 ? '.' : (char) ('A' + age % LETTERS));
            }
            file.append("$\n");
        }
        return file.append("!\n").toString();
    }

    private static CellList cellsOf(String data) {
        CellList.Builder cells = new CellList.Builder();
        int x = 0;
        int y = 0;
        for (MatchResult run :
                RUN.matcher(data.replace("\n", "").replace('o', 'A')).results().toList()) {
            int count = run.group(1).isEmpty() ? 1 : Integer.parseInt(run.group(1));
            char letter = run.group(3).charAt(0);
            int age = (run.group(2).isEmpty() ? 0 : run.group(2).charAt(0) - 'o') * LETTERS + letter - 'A';
            for (int i = 0; i < count && Character.isUpperCase(letter); i++) {
                cells.add(x + i, y, Cell.of(0, age));
            }
            x = letter == '$' ? 0 : x + count;
            y += letter == '$' ? count : 0;
        }
        return cells.build();
    }
}
