package petri.pattern.read;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import petri.hashlife.Quadtree;
import petri.hashlife.TreeShift;
import petri.life.Cell;
import petri.life.rule.Rule;

/** The tree of a macrocell file, whose squares share their parts. A few of them can describe billions of cells. */
public final class Macrocell {
    /** The level of the squares that a file with two states draws as pictures. */
    public static final int PICTURE_LEVEL = 3;

    public static final int PICTURE_SIDE = 1 << PICTURE_LEVEL;

    /** A square with a side of 2 to the power of {@code level}. Its count of cells is capped at the largest int. */
    sealed interface Square {
        int level();

        int cells();
    }

    record Empty(int level, int cells) implements Square {}

    record Single(int level, int cells, int value) implements Square {}

    record Picture(int level, int cells, long bits) implements Square {}

    /** The quarters are in reading order. */
    record Branch(int level, int cells, List<Square> quarters) implements Square {}

    @FunctionalInterface
    interface Visitor {
        void visit(long x, long y, int value);
    }

    private final Square root;
    private final int colours;

    /** @param colours the set of the cells' colours, where an uncoloured cell has the first */
    Macrocell(Square root, int colours) {
        this.root = root;
        this.colours = colours;
    }

    /**
     * The cells on a plane, where Golly puts them. The dying cells that the rule has no state for are left out.
     *
     * @throws petri.hashlife.TreeFullException if they do not fit the memory
     */
    public Quadtree toTree(Rule rule, long memoryBytes) {
        Quadtree tree = new Quadtree(rule, colours, memoryBytes);
        tree.setRoot(root.level(), copy(root, tree, new IdentityHashMap<>()));
        TreeShift.moveDown(tree);
        return tree;
    }

    /** Whether it has a {@linkplain #toTree tree}. One that has none is so small that it needs none. */
    boolean isLargerThanLeaf() {
        return root.level() > Quadtree.LEAF_LEVEL && root.cells() > 0;
    }

    /** Whether it has a root, and that says that there are no cells. */
    boolean isDeclaredEmpty() {
        return root instanceof Branch branch && branch.quarters().stream().allMatch(Empty.class::isInstance);
    }

    /** Gives a builder every cell, once their number has been found to be within its limit. */
    void listInto(PatternBuilder builder) {
        builder.cells().expect(root.cells());
        long half = (1L << root.level()) / 2;
        // Golly's tree counts y upwards, which puts its middle one row lower.
        builder.origin(-half, 1 - half);
        list(root, 0, 0, builder.cells()::add);
    }

    private static int copy(Square square, Quadtree tree, Map<Square, Integer> copies) {
        if (!(square instanceof Branch branch)) {
            return 0;
        }
        Integer copy = copies.get(branch);
        if (copy == null) {
            List<Square> quarters = branch.quarters();
            copy = branch.level() == Quadtree.LEAF_LEVEL
                    ? tree.leaf(cells ->
                            list(branch, 0, 0, (x, y, value) -> cells.visit((int) x, (int) y, Cell.orColour(value, 1))))
                    : tree.branch(
                            branch.level(),
                            copy(quarters.get(0), tree, copies),
                            copy(quarters.get(1), tree, copies),
                            copy(quarters.get(2), tree, copies),
                            copy(quarters.get(3), tree, copies));
            copies.put(branch, copy);
        }
        return copy;
    }

    private static void list(Square square, long x, long y, Visitor visitor) {
        if (square instanceof Single single) {
            visitor.visit(x, y, single.value());
        } else if (square instanceof Picture picture) {
            for (long bits = picture.bits(); bits != 0; bits &= bits - 1) {
                int index = Long.numberOfTrailingZeros(bits);
                visitor.visit(x + index % PICTURE_SIDE, y + index / PICTURE_SIDE, 0);
            }
        } else if (square instanceof Branch branch && branch.cells() > 0) {
            long half = 1L << (branch.level() - 1);
            for (int quarter = 0; quarter < 4; quarter++) {
                list(branch.quarters().get(quarter), x + quarter % 2 * half, y + quarter / 2 * half, visitor);
            }
        }
    }
}
