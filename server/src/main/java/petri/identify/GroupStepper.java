package petri.identify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Neighbourhood;
import petri.life.rule.Rule;

/**
 * Steps cells one by one, and keeps them in groups that have not affected each other. A cell belongs to the group that
 * it comes from. Groups join where they touch, or where a cell's fate is not what they would each give it alone.
 */
final class GroupStepper {
    /** In place of an age. */
    private static final int DEAD = -1;

    private static final int WINDOW_CELLS = 9;

    private final World world;
    private final Rule rule;
    private final int neighbours;
    /** A forest over the groups' numbers. Groups that have joined have one root. */
    private final int[] parents;

    private final GroupedCells surrounded = new GroupedCells();
    private GroupedCells cells = new GroupedCells();
    private GroupedCells next = new GroupedCells();

    // The groups around the position in hand, each with the bits of its live cells in that window.
    private final int[] nearGroups = new int[WINDOW_CELLS];
    private final int[] nearWindows = new int[WINDOW_CELLS];
    private int nearCount;
    private int window;
    private int centreAge;
    private int centreGroup;

    private GroupStepper(World world, Shape shape, boolean apart) {
        this.world = world;
        this.rule = world.rule();
        this.neighbours = rule.neighbourhood().mask();
        this.parents = IntStream.range(0, apart ? shape.size() : 1).toArray();
        for (int i = 0; i < shape.size(); i++) {
            cells.add(shape.position(i), shape.age(i), apart ? i : 0);
        }
    }

    /** With a group for each set of cells that touch. */
    static GroupStepper apart(World world, Shape shape) {
        GroupStepper stepper = new GroupStepper(world, shape, true);
        stepper.sweep(position -> {
            if (stepper.centreAge == 0) {
                stepper.joinNear();
            }
        });
        return stepper;
    }

    static GroupStepper asOne(World world, Shape shape) {
        return new GroupStepper(world, shape, false);
    }

    int size() {
        return cells.size;
    }

    Shape shape() {
        return cells.toShape();
    }

    void step() {
        next.size = 0;
        sweep(this::decide);
        GroupedCells previous = cells;
        cells = next;
        next = previous;
    }

    /** The smallest first. */
    List<Shape> groups() {
        long[] byGroup = new long[cells.size];
        Arrays.setAll(byGroup, i -> (long) root(cells.groups[i]) << Integer.SIZE | i);
        Arrays.sort(byGroup);
        List<Shape> shapes = new ArrayList<>();
        GroupedCells group = new GroupedCells();
        for (int i = 0; i < byGroup.length; i++) {
            int index = (int) byGroup[i];
            group.add(cells.positions[index], cells.age(index), 0);
            if (i + 1 == byGroup.length || byGroup[i + 1] >> Integer.SIZE != byGroup[i] >> Integer.SIZE) {
                shapes.add(group.toShape());
                group.size = 0;
            }
        }
        shapes.sort(Comparator.comparingInt(Shape::size));
        return shapes;
    }

    /** Visits each position of the board that has a cell in its window, in reading order, with that window in hand. */
    private void sweep(LongConsumer visitor) {
        GroupedCells source = cells;
        if (world.topology() == Topology.TORUS) {
            surrounded.surround(cells, world);
            source = surrounded;
        }
        // For each row of the window, the first cell that is not behind it.
        int[] firsts = new int[3];
        long at = source.size == 0 ? 0 : source.positions[0] - Shape.ROW - 1;
        for (; (at = nextPosition(source, firsts, at)) != Long.MAX_VALUE; at++) {
            if (!world.bounded() || isOnBoard(at)) {
                gather(source, firsts, at);
                visitor.accept(at);
            }
        }
    }

    private static long nextPosition(GroupedCells source, int[] firsts, long from) {
        long nearest = Long.MAX_VALUE;
        for (int row = 0; row < firsts.length; row++) {
            long down = (row - 1) * Shape.ROW;
            while (firsts[row] < source.size && source.positions[firsts[row]] < from + down - 1) {
                firsts[row]++;
            }
            if (firsts[row] < source.size) {
                nearest = Math.min(nearest, Math.max(from, source.positions[firsts[row]] - down - 1));
            }
        }
        return nearest;
    }

    private boolean isOnBoard(long position) {
        int x = Shape.x(position);
        int y = Shape.y(position);
        return x >= 0 && y >= 0 && x < world.width() && y < world.height();
    }

    private void gather(GroupedCells source, int[] firsts, long at) {
        nearCount = 0;
        window = 0;
        centreAge = DEAD;
        centreGroup = -1;
        for (int row = 0; row < firsts.length; row++) {
            long middle = at + (row - 1) * Shape.ROW;
            for (int i = firsts[row]; i < source.size && source.positions[i] <= middle + 1; i++) {
                int bit = Neighbourhood.bit((int) (source.positions[i] - middle), row - 1);
                if (bit == Neighbourhood.CENTRE) {
                    centreAge = source.age(i);
                    centreGroup = root(source.groups[i]);
                    addNear(centreGroup, centreAge == 0 ? bit : 0);
                } else if ((bit & neighbours) != 0 && source.age(i) == 0) {
                    addNear(root(source.groups[i]), bit);
                }
            }
        }
    }

    private void addNear(int group, int bit) {
        int index = 0;
        while (index < nearCount && nearGroups[index] != group) {
            index++;
        }
        if (index == nearCount) {
            nearGroups[nearCount] = group;
            nearWindows[nearCount++] = 0;
        }
        nearWindows[index] |= bit;
        window |= bit;
    }

    private void decide(long position) {
        int age = ageAfter(window, centreAge);
        if (nearCount > 1 && centreAge != 0) {
            keepThoseThatMatter(age);
        }
        joinNear();
        if (age != DEAD) {
            next.add(position, age, nearGroups[0]);
        }
    }

    /** Leaves out the near groups without which the fate of a cell that is not alive would be the same. */
    private void keepThoseThatMatter(int age) {
        int makers = 0;
        int maker = 0;
        for (int i = 0; i < nearCount; i++) {
            if (ageAlone(i) != DEAD) {
                makers++;
                maker = i;
            }
        }
        if (makers <= 1 && ageAlone(maker) == age) {
            nearGroups[0] = nearGroups[maker];
            nearCount = 1;
            return;
        }
        int kept = 0;
        for (int i = 0; i < nearCount; i++) {
            if (nearGroups[i] != centreGroup
                    && ageAlone(i) == DEAD
                    && ageAfter(window & ~nearWindows[i], centreAge) == age) {
                window &= ~nearWindows[i];
            } else {
                nearGroups[kept++] = nearGroups[i];
            }
        }
        nearCount = kept;
    }

    private int ageAlone(int near) {
        return ageAfter(nearWindows[near], nearGroups[near] == centreGroup ? centreAge : DEAD);
    }

    private int ageAfter(int liveCells, int age) {
        if (age <= 0 && rule.lives(liveCells)) {
            return 0;
        }
        return age != DEAD && age < rule.lastAge() ? age + 1 : DEAD;
    }

    private void joinNear() {
        for (int i = 1; i < nearCount; i++) {
            parents[nearGroups[i]] = nearGroups[0];
        }
    }

    private int root(int group) {
        int root = group;
        while (parents[root] != root) {
            parents[root] = parents[parents[root]];
            root = parents[root];
        }
        return root;
    }
}
