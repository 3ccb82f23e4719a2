package petri.identify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongToIntFunction;
import java.util.stream.IntStream;
import petri.life.Rect;
import petri.life.Topology;
import petri.life.World;

/**
 * Tells a board's cells apart into objects. It watches which cells affect each other for a window of generations, and
 * then looks for each group's orbit. The window doubles until it is long enough for the slowest object.
 */
final class Separator {
    /** How long an object must last as it is to count as present on a board that has not settled. */
    static final int PRESENT_GENERATIONS = 32;

    static final int FIRST_WINDOW = 8;

    private static final int LAST_WINDOW = 1 << 17;
    private static final int WINDOWS_FOR_PARTS = 8;

    private final World world;
    private final World plane;
    private final int maxCells;
    private final Budget budget;
    /** Ash has few kinds of object, and many of each. */
    private final Map<Shape, Orbit> orbits = new HashMap<>();

    Separator(World world, int maxCells, Budget budget) {
        this.world = world;
        this.plane = World.plane(world.rule());
        this.maxCells = maxCells;
        this.budget = budget;
    }

    /**
     * A census that accounts for every cell, if the budget finds one.
     *
     * @param leastWindow how long to watch even if all seems periodic sooner, as a glider between reflectors does
     */
    Optional<Census> separate(Shape cells, long generation, long leastWindow) {
        GroupStepper stepper = GroupStepper.apart(world, cells);
        Optional<Census> found = Optional.empty();
        for (int window = FIRST_WINDOW, done = 0; window <= LAST_WINDOW; done = window, window *= 2) {
            if (!advance(stepper, window - done)) {
                break;
            }
            Optional<List<Specimen>> specimens = allOf(stepper.groups(), window);
            if (specimens.isPresent()) {
                Census census = new Census(world, generation + window, specimens.get());
                // Otherwise it settled during the window, and objects that were born together share a group.
                if (!census.cellsAt(generation).equals(cells)) {
                    break;
                }
                found = Optional.of(census);
                if (window >= leastWindow) {
                    break;
                }
            }
        }
        return found;
    }

    /** The objects in one phase of an orbit, alone on its plane. None if that takes more than a few periods to tell. */
    static List<Specimen> partsOf(Shape phase, Orbit orbit) {
        long window = Math.max(FIRST_WINDOW, 2L * orbit.motion().period());
        Budget budget = new Budget(WINDOWS_FOR_PARTS * window * (phase.size() + 1));
        return new Separator(orbit.world(), Integer.MAX_VALUE, budget)
                .separate(phase, 0, window)
                .filter(census -> census.generation() >= window)
                .map(Census::specimens)
                .orElse(List.of());
    }

    /** The objects among the cells that nothing disturbs for a while. None if the budget is too small to tell. */
    List<Specimen> present(Shape cells) {
        GroupStepper stepper = GroupStepper.apart(world, cells);
        if (!advance(stepper, PRESENT_GENERATIONS)) {
            return List.of();
        }
        List<Specimen> specimens = stepper.groups().stream()
                .flatMap(group -> specimenOf(group, PRESENT_GENERATIONS).stream())
                .filter(specimen -> cells.holds(Shape.of(specimen.after(-PRESENT_GENERATIONS, world))))
                .toList();
        return budget.left() < 0 ? List.of() : specimens;
    }

    private boolean advance(GroupStepper stepper, int generations) {
        for (int i = 0; i < generations; i++) {
            if (stepper.size() > maxCells || !budget.spend(stepper.size() + 1L)) {
                return false;
            }
            stepper.step();
        }
        return true;
    }

    private Optional<List<Specimen>> allOf(List<Shape> groups, int maxPeriod) {
        List<Specimen> specimens = new ArrayList<>();
        for (Shape group : groups) {
            Optional<Specimen> specimen = specimenOf(group, maxPeriod);
            if (specimen.isEmpty()) {
                return Optional.empty();
            }
            specimens.add(specimen.get());
        }
        return Optional.of(specimens);
    }

    private Optional<Specimen> specimenOf(Shape group, int maxPeriod) {
        Shape whole = world.topology() == Topology.TORUS ? unwrapped(group) : group;
        Rect box = whole.box();
        Orbit orbit = orbits.computeIfAbsent(
                whole.normalised(),
                shape -> Orbit.find(plane, shape, maxPeriod, budget).orElse(null));
        Optional<Specimen> free = Optional.ofNullable(orbit)
                .map(known -> new Specimen(known, box.x(), box.y()))
                .filter(specimen -> specimen.hasRoomIn(world));
        return free.isPresent() || !world.bounded()
                ? free
                : Orbit.find(world, group, maxPeriod, budget).map(bound -> new Specimen(bound, 0, 0));
    }

    /** A group that may lie across a torus's seams, in one piece. */
    private Shape unwrapped(Shape group) {
        Rect box = group.box();
        if (box.width() <= world.width() / 2 && box.height() <= world.height() / 2) {
            return group;
        }
        int left = afterWidestGap(group, Shape::x, world.width());
        int top = afterWidestGap(group, Shape::y, world.height());
        return Shape.of(visitor -> group.forEach((x, y, value) ->
                visitor.visit(x < left ? x + world.width() : x, y < top ? y + world.height() : y, value)));
    }

    private static int afterWidestGap(Shape group, LongToIntFunction coordinate, int side) {
        int[] used = IntStream.range(0, group.size())
                .map(i -> coordinate.applyAsInt(group.position(i)))
                .sorted()
                .toArray();
        int first = used[0];
        int widest = used[0] + side - used[used.length - 1];
        for (int i = 1; i < used.length; i++) {
            if (used[i] - used[i - 1] > widest) {
                widest = used[i] - used[i - 1];
                first = used[i];
            }
        }
        return first;
    }
}
