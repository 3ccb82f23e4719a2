package petri.identify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import petri.life.Rect;
import petri.life.World;
import petri.life.rule.Rule;

/** A shape that comes back by itself after some generations, at the same place or at another. */
final class Orbit {
    /** After {@code period} generations the shape is back, {@code dx} to the right and {@code dy} down. */
    record Motion(int period, int dx, int dy) {
        boolean moves() {
            return dx != 0 || dy != 0;
        }

        boolean keepsPaceWith(Motion other) {
            return (long) dx * other.period == (long) other.dx * period
                    && (long) dy * other.period == (long) other.dy * period;
        }
    }

    /** The columns or the rows that hold all phases, which move on by {@code speed} in each generation. */
    record Span(double first, double last, double speed) {
        Span shifted(int by) {
            return new Span(first + by, last + by, speed);
        }
    }

    private final World world;
    private final Shape start;
    private final Motion motion;
    private final int[] populations;
    private final Span columns;
    private final Span rows;
    /** All copies of an object are asked for the same phase in turn. */
    private int keptPhase;

    private Shape kept;

    private Orbit(World world, Shape start, Motion motion, List<Rect> boxes, int[] populations) {
        this.world = world;
        this.start = start;
        this.motion = motion;
        this.populations = populations;
        this.columns = span(boxes, Rect::x, Rect::right, motion.dx());
        this.rows = span(boxes, Rect::y, Rect::bottom, motion.dy());
        this.kept = start;
    }

    /** On a bounded board, only a return to the same place counts. */
    static Optional<Orbit> find(World world, Shape start, int maxPeriod, Budget budget) {
        GroupStepper stepper = GroupStepper.asOne(world, start);
        List<Rect> boxes = new ArrayList<>();
        IntStream.Builder populations = IntStream.builder();
        for (Shape phase = start; boxes.size() < maxPeriod && phase.size() > 0 && budget.spend(phase.size()); ) {
            boxes.add(phase.box());
            populations.add(phase.population());
            stepper.step();
            phase = stepper.shape();
            if (world.bounded() ? phase.equals(start) : phase.isCopyOf(start)) {
                long moved = phase.position(0) - start.position(0);
                Motion motion = new Motion(boxes.size(), Shape.x(moved), Shape.y(moved));
                return Optional.of(new Orbit(
                        world, start, motion, boxes, populations.build().toArray()));
            }
        }
        return Optional.empty();
    }

    /** The plane, unless the object exists only with the walls or the wrapping of a board. */
    World world() {
        return world;
    }

    Motion motion() {
        return motion;
    }

    Span columns() {
        return columns;
    }

    Span rows() {
        return rows;
    }

    int population(int phase) {
        return populations[phase];
    }

    int leastPopulation() {
        return Arrays.stream(populations).min().orElse(0);
    }

    Shape phase(int phase) {
        if (phase != keptPhase) {
            GroupStepper stepper = GroupStepper.asOne(world, start);
            for (int i = 0; i < phase; i++) {
                stepper.step();
            }
            kept = stepper.shape();
            keptPhase = phase;
        }
        return kept;
    }

    Stream<Shape> phases() {
        GroupStepper stepper = GroupStepper.asOne(world, start);
        return Stream.iterate(start, previous -> {
                    stepper.step();
                    return stepper.shape();
                })
                .limit(motion.period());
    }

    /** Whether the shape goes through the same populations to the same place under another rule. */
    boolean isAlsoIn(Rule rule) {
        return find(World.plane(rule), start, motion.period(), new Budget(Long.MAX_VALUE))
                .filter(other -> other.motion.equals(motion) && Arrays.equals(other.populations, populations))
                .isPresent();
    }

    private static Span span(List<Rect> boxes, ToLongFunction<Rect> first, ToLongFunction<Rect> end, int distance) {
        double speed = (double) distance / boxes.size();
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int phase = 0; phase < boxes.size(); phase++) {
            least = Math.min(least, first.applyAsLong(boxes.get(phase)) - speed * phase);
            most = Math.max(most, end.applyAsLong(boxes.get(phase)) - 1 - speed * phase);
        }
        return new Span(least, most, speed);
    }
}
