package petri.identify;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Seeds;
import petri.identify.Identification.ObjectCount;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Pattern;
import petri.pattern.Samples;
import petri.pattern.catalogue.Catalogue;

class IdentifierTest {
    private static final Effort AMPLE = new Effort(30_000, 50_000_000, 64 << 20);
    private static final String GLIDER = "bo$2bo$3o!";

    @Test
    void theRPentominoLeavesItsKnownAsh() {
        Identification found = identify("B3/S23", "b2o$2o$bo!");
        assertThat(List.of(found.settled(), found.generations(), found.population()))
                .containsExactly(true, 1103, 116);
        assertThat(found.name()).isEqualTo("R-pentomino");
        assertThat(summary(found.objects()))
                .isEqualTo("8 xs4_33, 6 xq4_153, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, 1 xs7_2596");
        assertThat(found.objects().get(1))
                .extracting(
                        ObjectCount::name, ObjectCount::period, ObjectCount::dx, ObjectCount::dy, ObjectCount::speed)
                .containsExactly("Glider", 4, 1, 1, "c/4 diagonal");
    }

    @TestFactory
    Stream<DynamicTest> theCatalogueIsAsItSays() {
        return Catalogue.entries().stream()
                .filter(entry -> Seeds.FULL || !entry.kind().equals("puffer"))
                .map(entry -> dynamicTest(entry.id(), () -> {
                    Identification found = Identifier.identify(
                            World.plane(Rule.LIFE), entry.cells().oriented(true, 1), AMPLE);
                    assertThat(found.settled())
                            .isEqualTo(!Set.of("gun", "puffer").contains(entry.kind()));
                    if (!found.settled() || entry.lifespan() != null) {
                        assertThat(found.name()).isEqualTo(entry.name());
                        assertThat(found.settled() ? found.generations() : null).isEqualTo(entry.lifespan());
                        return;
                    }
                    assertThat(found.generations()).isZero();
                    assertThat(found.objects()).isNotEmpty().allSatisfy(kind -> {
                        assertThat(kind.name()).as(kind.apgcode()).isNotNull();
                        assertThat(kind.period()).isEqualTo(requireNonNullElse(entry.period(), 1));
                        assertThat(kind.speed()).isEqualTo(entry.speed());
                    });
                }));
    }

    @Test
    void eachNamedCodeIsOneObjectAndItsOwnShortestSpelling() throws IOException {
        Properties names = new Properties();
        try (InputStream file = Names.class.getResourceAsStream("names.properties")) {
            names.load(file);
        }
        names.stringPropertyNames()
                .forEach(code -> assertThat(summary(identify(code).objects())).isEqualTo("1 " + code));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # Objects that lie side by side are apart, and islands that need each other are one.
            B3/S23        | 2ob2o$2ob2o!               | 0   | 2 xs4_33
            B3/S23        | 2o$o2bo$2b2o!              | 0   | 1 xs6_39c
            # A glider that will hit a block far away has not settled, and one that will miss it has.
            B3/S23        | bo$2bo$3o98$100b2o$100b2o! | 390 | ''
            B3/S23        | bo$2bo$3o98$120b2o$120b2o! | 0   | 1 xs4_33, 1 xq4_153
            B3/S23:T40,30 | bo$2bo$3o!                 | 0   | 1 xq4_153
            B3/S23:T16,16 | bo$2bo$3o$9b2o$9b2o!       | 0   | 1 xs4_33, 1 xq4_153
            B3/S23:T8,8   | o6bo7$o6bo!                | 0   | 1 xs4_33
            B3/S23:P21,21 | bo$2bo$3o!                 | 39  | 1 xs4_33
            /2/3          | AB$AB!                     | 0   | 1 xq1_03_3
            /2/9          | A!                         | 8   | ''
            B2/S34H       | 2o!                        | 0   | 1 xp2_3
            B/S0V         | o$bo!                      | 0   | 2 xs1_1
            """)
    void itSettlesAsExpected(String rule, String cells, int generations, String objects) {
        Identification found = identify(rule, cells);
        assertThat(found.generations() + ": " + summary(found.objects())).isEqualTo(generations + ": " + objects);
        assertThat(found.settled()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"A!, 1", "AD!, 1_2", "AC!, 1_2_2", "AB!, 1_2_0_2"})
    void anEmptyLayerIsSpelledAsZeroUnlessOnlyEmptyOnesFollow(String cells, String columns) {
        Pattern<CellList> pattern = Samples.read("x = 0, y = 0, rule = /2/5\n" + cells);
        Apgcodes codes = new Apgcodes(pattern.rule(), Symmetry.of(pattern.rule()));
        assertThat(codes.spell(Shape.of(pattern.cells())).map(Apgcodes.Spelling::columns))
                .contains(columns);
    }

    /** Under this rule any line is a still life. A diagonal one has a large box and a short code. */
    @ParameterizedTest
    @CsvSource({"101, xs101_", "198, xs198_", "199, ov_s199"})
    void aCodeIsSpelledOutUpToLifelibsLimitOnItsBox(int side, String start) {
        Cells diagonal = visitor -> IntStream.range(0, side).forEach(i -> visitor.visit(i, i, 0));
        assertThat(Identifier.identify(World.plane(Rule.parse("B/S12")), diagonal, AMPLE)
                        .objects())
                .singleElement()
                .satisfies(kind -> assertThat(kind.apgcode()).startsWith(start));
    }

    /** Under this rule two parents are enough for a birth, and here some births have three, from two objects. */
    @Test
    void aCodeNeverStandsForSeveralObjects() {
        CellList cells = Samples.read("#r B234/S23V\nxp2_aubs5a5z101").cells();
        for (int turns = 0; turns < 8; turns++) {
            Identification found = Identifier.identify(
                    World.plane(Rule.parse("B234/S23V")), cells.oriented(turns > 3, turns % 4), AMPLE);
            assertThat(summary(found.objects())).isEqualTo("2 xp2_12, 1 xp2_5afq7k");
        }
    }

    @Test
    void anObjectThatNeedsItsBoardHasNoApgcode() {
        assertThat(identify("B3/S23:T6,4", "6o2$6o!").objects())
                .singleElement()
                .extracting(ObjectCount::apgcode, ObjectCount::period, ObjectCount::population)
                .containsExactly(null, 1, 12);
    }

    @Test
    void aNameHoldsInAnotherRuleOnlyWhereTheObjectIsTheSame() {
        assertThat(identify("B36/S23", GLIDER).objects().get(0).name()).isEqualTo("Glider");
        assertThat(identify("B/S23V", "2o$2o!").objects().get(0).name()).isNull();
    }

    @Test
    void aRuleWithoutSymmetryKeepsDirectionsApart() {
        // Each cell moves one to the left: a cell is alive next if its right neighbour is.
        byte[] table = new byte[64];
        for (int i = 0; i < table.length; i++) {
            table[i] = (byte) (i % 2 == 0 ? 0 : -1);
        }
        Identification found = identify("MAP" + Base64.getEncoder().encodeToString(table), "o$o!");
        assertThat(found.objects())
                .isNotEmpty()
                .allMatch(kind -> kind.dx() == -1 && "c orthogonal".equals(kind.speed()));
    }

    @Test
    void aGunIsNotSettledAndShowsItsGrowthAndWhatHasLeftIt() {
        Board board = new Board(World.plane(Rule.LIFE));
        Catalogue.find("gosper-glider-gun").orElseThrow().cells().forEach((x, y, value) -> board.set(x, y, 3));
        IntStream.range(0, 150).forEach(generation -> board.step());
        Identification found = Identifier.identify(board.world(), board, AMPLE);
        assertThat(found.settled()).isFalse();
        assertThat(found.objects()).isEmpty();
        assertThat(found.growth()).isEqualTo(new Identification.Growth(5, 30));
        assertThat(summary(found.present())).isEqualTo("5 xq4_153");
    }

    @Test
    void eachBoundEndsTheWork() {
        Cells explosive = Samples.read("b2o$2o$bo!").cells();
        World gnarl = World.plane(Rule.parse("B1/S1"));
        assertThat(Identifier.identify(gnarl, explosive, new Effort(50, Long.MAX_VALUE, 1 << 20)))
                .extracting(Identification::settled, Identification::generations)
                .containsExactly(false, 50);
        for (Effort tight :
                List.of(new Effort(100_000, 200_000, 1 << 30), new Effort(100_000, Long.MAX_VALUE, 1 << 16))) {
            assertThat(Identifier.identify(gnarl, explosive, tight).generations())
                    .isBetween(1, 2000);
        }
    }

    /** The tile engine is the judge: what has settled keeps its census, and each code read back is that object. */
    @Test
    void aCensusHoldsInEveryFamilyOfRulesOnEveryTopology() {
        Effort effort = new Effort(600, 60_000, 16 << 20);
        Seeds.forEach(60, random -> {
            World world = Soups.anyWorld(random);
            Board board = new Board(world);
            Soups.sprinkleStates(world, new Rect(-4, -4, 10, 10), 2, random, board::set);
            Identification found = Identifier.identify(world, board, effort);
            if (!found.settled()) {
                return;
            }
            IntStream.range(0, found.generations() + random.nextInt(50)).forEach(generation -> board.step());
            Identification later = Identifier.identify(world, board, AMPLE);
            assertThat(later.generations()).isZero();
            assertThat(summary(later.objects())).isEqualTo(summary(found.objects()));
            for (ObjectCount kind : found.objects()) {
                if (kind.apgcode() != null && kind.apgcode().startsWith("x")) {
                    Identification alone = identify("#r " + world.rule() + "\n" + kind.apgcode());
                    assertThat(summary(alone.objects())).isEqualTo("1 " + kind.apgcode());
                }
            }
        });
    }

    @Test
    void theGroupStepperAgreesWithTheTileEngine() {
        Seeds.forEach(60, random -> {
            World world = Soups.anyWorld(random);
            Board board = new Board(world);
            Soups.sprinkleStates(world, new Rect(-8, -8, 16, 16), 1, random, board::set);
            GroupStepper stepper = GroupStepper.apart(world, Shape.of(board));
            for (int generation = 0; generation < 12; generation++) {
                board.step();
                stepper.step();
            }
            assertThat(stepper.shape()).isEqualTo(Shape.of(board));
        });
    }

    private static Identification identify(String rule, String cells) {
        return identify("x = 0, y = 0, rule = " + rule + "\n" + cells);
    }

    private static Identification identify(String file) {
        Pattern<CellList> pattern = Samples.read(file);
        World world = requireNonNullElse(pattern.grid(), World.plane(pattern.rule()));
        return Identifier.identify(world, pattern.cells().centredOn(world), AMPLE);
    }

    private static String summary(List<ObjectCount> objects) {
        return objects.stream().map(kind -> kind.count() + " " + kind.apgcode()).collect(Collectors.joining(", "));
    }
}
