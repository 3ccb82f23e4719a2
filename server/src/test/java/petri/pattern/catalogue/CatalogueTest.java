package petri.pattern.catalogue;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static petri.pattern.Samples.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Regex;
import petri.pattern.Samples;
import petri.pattern.catalogue.Catalogue.Entry;

/** Evolves each entry and checks what is claimed of it. */
class CatalogueTest {
    /** Long enough for the smoke of every gun and puffer to find its rhythm. */
    private static final int WARM_UP = 7200;
    /** After this long, common oscillators have repeated and a glider has left all its cells behind. */
    private static final int ASH_PERIOD = 12;

    private static final Regex COUNT = new Regex("(leaves? )?(\\d+) cells");
    private static final Regex SPEED = new Regex("(\\d*)c/(\\d+) (orthogonal|diagonal)");

    @TestFactory
    Stream<DynamicTest> eachEntryDoesWhatItClaims() {
        return Catalogue.entries().stream()
                .map(entry -> dynamicTest(entry.id(), () -> {
                    assertThat(Arrays.asList(entry.period() != null, entry.speed() != null, entry.lifespan() != null))
                            .as("%s: whether it has a period, a speed and a lifespan", entry.id())
                            .containsExactly(
                                    Set.of("oscillator", "spaceship", "gun", "puffer")
                                            .contains(entry.kind()),
                                    Set.of("spaceship", "puffer").contains(entry.kind()),
                                    Set.of("methuselah", "seed").contains(entry.kind()));
                    switch (entry.kind()) {
                        case "still life", "oscillator", "spaceship" -> checkCycle(entry);
                        case "eater" -> checkEater(entry);
                        case "gun", "puffer" -> checkGrowth(entry);
                        case "methuselah", "seed" -> checkLifespan(entry);
                        default -> throw new AssertionError("No check for the kind " + entry.kind());
                    }
                    checkDescription(entry);
                }));
    }

    @Test
    void eachEntryIsFoundByItsIdAndItsName() {
        for (Entry entry : Catalogue.entries()) {
            assertThat(Catalogue.find(entry.id())).contains(entry);
            assertThat(Catalogue.find(entry.name().toUpperCase(Locale.ROOT))).contains(entry);
        }
        assertThat(Catalogue.find("unicorn")).isEmpty();
    }

    private static void checkCycle(Entry entry) {
        Board board = start(entry.cells());
        CellList first = CellList.copyOf(board);
        int period = 0;
        do {
            board.step();
            period++;
        } while (period < 100 && !shape(board).equals(first));
        assertThat(period).as(entry.id()).isEqualTo(requireNonNullElse(entry.period(), 1));
        int time = period;
        assertThat(velocities(entry))
                .as(entry.id())
                .anyMatch(velocity ->
                        velocity.around(CellList.copyOf(board), time).equals(first));
    }

    private static void checkEater(Entry entry) {
        checkCycle(entry);
        boolean eats = IntStream.range(0, 4)
                .anyMatch(turns -> IntStream.rangeClosed(-12, 12).anyMatch(lane -> {
                    CellList eater = entry.cells().oriented(false, turns);
                    Board board = start(eater);
                    Samples.GLIDER.forEach((x, y, colour) -> board.set(x - 10 + lane, y - 10, 1));
                    return CellList.copyOf(after(board, 120)).equals(CellList.copyOf(start(eater)));
                }));
        assertThat(eats).as("%s eats a glider on some lane", entry.id()).isTrue();
    }

    private static void checkGrowth(Entry entry) {
        int period = requireNonNull(entry.period());
        Board board = after(start(entry.cells()), WARM_UP);
        BoardImage warm = board.image();
        int size = board.population().total();
        assertThat(after(board, period).population().total()).as(entry.id()).isGreaterThan(size);
        assertThat(IntStream.rangeClosed(1, period)
                        .filter(span -> period % span == 0 && engineRepeats(entry, warm, span)))
                .as(entry.id())
                .containsExactly(period);
    }

    /** The engine must be where its speed says it is, with nothing ahead of it. */
    private static boolean engineRepeats(Entry entry, BoardImage warm, int span) {
        Board board = start(CellList.EMPTY);
        board.load(warm);
        CellList before = CellList.copyOf(board);
        CellList later = CellList.copyOf(after(board, span));
        return velocities(entry).stream().anyMatch(velocity -> {
            CellList engine = velocity.around(before, WARM_UP);
            boolean leads = entry.speed() == null
                    || velocity.around(before, 2 * WARM_UP).isEmpty();
            return leads && !engine.isEmpty() && engine.equals(velocity.around(later, WARM_UP + span));
        });
    }

    /** Once it has settled, only its gliders change, so as many cells come and go then as long after. */
    private static void checkLifespan(Entry entry) {
        Board board = after(start(entry.cells()), requireNonNull(entry.lifespan()) - 1);
        CellList before = CellList.copyOf(board);
        CellList settled = CellList.copyOf(after(board, 1));
        CellList longAfter = CellList.copyOf(after(board, 50 * ASH_PERIOD));
        assertThat(settled.size()).as(entry.id()).isEqualTo(longAfter.size());
        assertThat(turnover(settled)).as(entry.id()).isEqualTo(turnover(longAfter));
        assertThat(turnover(before)).as(entry.id()).isGreaterThan(turnover(settled));
        assertThat(settled.isEmpty())
                .as("%s vanishes", entry.id())
                .isEqualTo(entry.description().contains("vanishes"));
    }

    /** How many cells differ one period of ash later. */
    private static int turnover(CellList cells) {
        Board later = after(start(cells), ASH_PERIOD);
        int kept = (int) IntStream.range(0, cells.size())
                .filter(i -> later.get(cells.x(i), cells.y(i)) != Colours.DEAD)
                .count();
        return cells.size() + later.population().total() - 2 * kept;
    }

    private static void checkDescription(Entry entry) {
        COUNT.matcher(entry.description()).results().forEach(count -> {
            int generation = count.group(1) == null ? 0 : requireNonNull(entry.lifespan());
            assertThat(CellList.copyOf(after(start(entry.cells()), generation)).size())
                    .as(entry.description())
                    .isEqualTo(Integer.parseInt(count.group(2)));
        });
    }

    /** So many cells across and down in so many generations. */
    private record Velocity(int across, int down, int generations) {
        /** The cells near the point that a traveller from 0,0 has reached, as seen from there. */
        CellList around(CellList cells, int time) {
            Rect window = new Rect(-300, -300, 600, 600);
            CellList seen = cells.shifted(-across * time / generations, -down * time / generations);
            return CellList.copyOf(visitor -> seen.forEach((x, y, colour) -> {
                if (window.contains(x, y)) {
                    visitor.visit(x, y, colour);
                }
            }));
        }
    }

    /** The entry's speed, in each direction that it may mean. */
    private static List<Velocity> velocities(Entry entry) {
        if (entry.speed() == null) {
            return List.of(new Velocity(0, 0, 1));
        }
        Matcher speed = SPEED.matcher(entry.speed());
        assertThat(speed.matches()).as(entry.speed()).isTrue();
        int cells = speed.group(1).isEmpty() ? 1 : Integer.parseInt(speed.group(1));
        int generations = Integer.parseInt(speed.group(2));
        assertThat(cells * requireNonNull(entry.period()) % generations).isZero();
        int aside = speed.group(3).equals("diagonal") ? cells : 0;
        return List.of(
                new Velocity(cells, aside, generations),
                new Velocity(-aside, cells, generations),
                new Velocity(-cells, -aside, generations),
                new Velocity(aside, -cells, generations));
    }

    private static Board start(Cells cells) {
        return Samples.board(World.plane(Rule.LIFE), cells);
    }

    private static Board after(Board board, int generations) {
        for (int i = 0; i < generations; i++) {
            board.step();
        }
        return board;
    }
}
