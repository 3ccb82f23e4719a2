package petri.hashlife;

import static petri.hashlife.Branches.NE;
import static petri.hashlife.Branches.NW;
import static petri.hashlife.Branches.SE;
import static petri.hashlife.Branches.SW;
import static petri.hashlife.NodeTable.EMPTY;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import petri.life.Cell;
import petri.life.Cells;
import petri.life.rule.Rule;

/**
 * The cells of a plane, as a square with 0,0 in its middle. A square of level {@code n} has a side of 2 to the power of
 * {@code n}, and is either a leaf or four quarters. Equal squares are stored once, and known by their level and a number.
 * Number 0 is the empty square of every level. One thread at a time may use it.
 *
 * <p>Whatever makes a square may throw a {@link TreeFullException}.
 */
public final class Quadtree {
    public static final int LEAF_LEVEL = 4;

    /** The largest square whose coordinates fit a long. */
    public static final int LAST_LEVEL = 62;

    /** The root is never smaller than two tiles by two, so that its quarters line up with a board's tiles. */
    private static final int LEAST_ROOT_LEVEL = TreeTiles.TILE_LEVEL + 1;

    private final NodeMemory memory;
    private final CellLayout layout;
    private final Leaves leaves;

    /** By level, with room for the two that pad a step. */
    private final Branches[] branches = new Branches[LAST_LEVEL + 3];

    private int rootLevel = LEAST_ROOT_LEVEL;
    private int root = EMPTY;

    /**
     * An empty plane.
     *
     * @param colours the set of colours that will be put on it
     * @param memoryBytes what its squares may take. While a table of them grows, its old copy comes on top
     */
    public Quadtree(Rule rule, int colours, long memoryBytes) {
        memory = new NodeMemory(memoryBytes);
        layout = new CellLayout(rule, colours);
        leaves = new Leaves(memory, layout.planes());
        for (int level = LEAF_LEVEL + 1; level < branches.length; level++) {
            branches[level] = new Branches(memory);
        }
    }

    public Rule rule() {
        return layout.rule();
    }

    /** The set of colours that can ever occur in it. */
    public int colours() {
        return layout.colours();
    }

    public int rootLevel() {
        return rootLevel;
    }

    public int root() {
        return root;
    }

    /** Makes this square the plane, without the empty space around its cells. It must be larger than a leaf. */
    public void setRoot(int level, int node) {
        for (; level < LEAST_ROOT_LEVEL; level++) {
            node = padded(level, node);
        }
        for (; level > LEAST_ROOT_LEVEL && hasEmptyRim(level, node); level--) {
            Branches table = branches[level];
            node = middle(
                    level,
                    table.quarter(node, NW),
                    table.quarter(node, NE),
                    table.quarter(node, SW),
                    table.quarter(node, SE));
        }
        if (level > LAST_LEVEL) {
            throw new TreeFullException();
        }
        rootLevel = level;
        root = node;
    }

    /** The leaf with these cells, which lie from 0,0 to 15,15. Dying cells that the rule has no state for are left out. */
    public int leaf(Cells cells) {
        long[] leaf = leaves.blank();
        cells.forEach((x, y, value) -> {
            if (Cell.age(value) <= rule().lastAge()) {
                layout.paint(leaf, y, 1L << x, value);
            }
        });
        return leaves.intern(leaf);
    }

    /** The {@linkplain Cell value} of a cell of a leaf. */
    public int cell(int leaf, int x, int y) {
        return layout.valueAt(leaves, leaf, x, y);
    }

    /** The square of this level that has these quarters. */
    public int branch(int level, int nw, int ne, int sw, int se) {
        return branches[level].intern(nw, ne, sw, se);
    }

    /** One of a square's quarters, which count from 0 to 3 in reading order. */
    public int quarter(int level, int node, int quarter) {
        return branches[level].quarter(node, quarter);
    }

    /** The share of its memory that is in use, from 0 to 1. */
    public double fullness() {
        long bytes = leaves.usedBytes();
        for (int level = LEAF_LEVEL + 1; level < branches.length; level++) {
            bytes += branches[level].usedBytes();
        }
        return (double) bytes / memory.limitBytes();
    }

    /** The memory that its tables hold. */
    public long sizeBytes() {
        return memory.takenBytes();
    }

    long memoryBytes() {
        return memory.limitBytes();
    }

    CellLayout layout() {
        return layout;
    }

    Leaves leaves() {
        return leaves;
    }

    Branches branches(int level) {
        return branches[level];
    }

    /** The plane as a square of a level that is at least the root's. */
    int rootAt(int level) {
        int node = root;
        for (int from = rootLevel; from < level; from++) {
            node = padded(from, node);
        }
        return node;
    }

    /** The middle of the square of this level that has these quarters, which must not be leaves. */
    int middle(int level, int nw, int ne, int sw, int se) {
        Branches below = branches[level - 1];
        return below.intern(below.quarter(nw, SE), below.quarter(ne, SW), below.quarter(sw, NE), below.quarter(se, NW));
    }

    /** Frees the squares that are no part of the plane, nor of their futures if those are kept. It renumbers the rest. */
    void collect(boolean keepFutures) {
        if (!keepFutures) {
            for (int level = LEAF_LEVEL + 1; level < branches.length; level++) {
                branches[level].forgetFutures();
            }
        }
        List<BitSet> kept = squaresInUse(true);
        int[] numbers = leaves.compact(kept.get(LEAF_LEVEL));
        leaves.shrink();
        for (int level = LEAF_LEVEL + 1; level < branches.length; level++) {
            int[] below = numbers;
            numbers = branches[level].compact(kept.get(level));
            branches[level].renumberQuarters(below);
            branches[level].shrink();
            if (level == rootLevel) {
                root = numbers[root];
            }
        }
    }

    /** For each level, the numbers of the squares that the plane consists of. */
    List<BitSet> squaresInUse(boolean withFutures) {
        List<BitSet> used = new ArrayList<>();
        for (int level = 0; level < branches.length; level++) {
            used.add(new BitSet());
        }
        used.get(rootLevel).set(root);
        for (int level = rootLevel; level > LEAF_LEVEL; level--) {
            Branches table = branches[level];
            BitSet below = used.get(level - 1);
            used.get(level).stream().forEach(node -> {
                for (int quarter = NW; quarter <= SE; quarter++) {
                    below.set(table.quarter(node, quarter));
                }
                if (withFutures && table.future(node) != Branches.UNKNOWN) {
                    below.set(table.future(node));
                }
            });
        }
        return used;
    }

    /** A square of the next level with this one in its middle. */
    private int padded(int level, int node) {
        Branches table = branches[level];
        return branch(
                level + 1,
                table.intern(EMPTY, EMPTY, EMPTY, table.quarter(node, NW)),
                table.intern(EMPTY, EMPTY, table.quarter(node, NE), EMPTY),
                table.intern(EMPTY, table.quarter(node, SW), EMPTY, EMPTY),
                table.intern(table.quarter(node, SE), EMPTY, EMPTY, EMPTY));
    }

    private boolean hasEmptyRim(int level, int node) {
        for (int outer = NW; outer <= SE; outer++) {
            for (int inner = NW; inner <= SE; inner++) {
                boolean touchesMiddle = inner == SE - outer;
                if (!touchesMiddle && quarter(level - 1, quarter(level, node, outer), inner) != EMPTY) {
                    return false;
                }
            }
        }
        return true;
    }
}
