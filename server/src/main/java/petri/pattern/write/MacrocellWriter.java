package petri.pattern.write;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import petri.error.InvalidInputException;
import petri.hashlife.Quadtree;
import petri.hashlife.TreeShift;
import petri.life.Colours;
import petri.life.World;
import petri.pattern.Notation;
import petri.pattern.Pattern;
import petri.pattern.RuleField;
import petri.pattern.read.Macrocell;

/** Writes Golly's macrocell format, with a line for each distinct square. It never lists the cells. */
public final class MacrocellWriter {
    private final Quadtree tree;
    private final Notation notation;
    private final BlockWriter output;

    /** The number of each square's line: by its text within a leaf, and above that by its level and its number. */
    private final Map<String, Integer> smallSquares = new HashMap<>();

    private final Map<Long, Integer> largeSquares = new HashMap<>();
    private int lines;

    private MacrocellWriter(Quadtree tree, Notation notation, BlockWriter output) {
        this.tree = tree;
        this.notation = notation;
        this.output = output;
    }

    /** Refuses if cells that have evolved from this pattern could not be written. */
    public static void check(Pattern<?> source, World world) {
        if (source.notationUnder(world.rule()) == Notation.COLOURED_GENERATIONS) {
            throw new InvalidInputException("A macrocell file cannot hold both colours and dying cells; RLE can");
        }
    }

    /**
     * Writes cells that have evolved from a pattern, in that pattern's notation if it can express them.
     *
     * @param tree in Golly's coordinates, where 0,0 is the middle of a bounded world. It is of no use afterwards
     */
    public static void writeLike(Pattern<?> source, World world, Quadtree tree, Appendable out) throws IOException {
        check(source, world);
        TreeShift.moveUp(tree);
        Notation notation = source.notationUnder(world.rule());
        BlockWriter output = new BlockWriter(out);
        output.line("[M2]", " (Petri)");
        output.line("#R ", RuleField.of(world, notation));
        output.caption(source.caption());
        if (notation == Notation.COLOUR_LETTERS) {
            output.line(Notation.COLOUR_KEY, " states 1 to 8 are the players, and 9 is neutral");
        }
        if (new MacrocellWriter(tree, notation, output).square(tree.rootLevel(), tree.root()) == 0) {
            output.line("4 ", "0 0 0 0");
        }
        output.flush();
    }

    /** Writes a square after its parts, unless it has been written. Returns its number, which is 0 if it is empty. */
    private int square(int level, int node) throws IOException {
        long key = (long) level << Integer.SIZE | node;
        if (node == 0 || largeSquares.containsKey(key)) {
            return largeSquares.getOrDefault(key, 0);
        }
        int number;
        if (level == Quadtree.LEAF_LEVEL) {
            number = partOfLeaf(node, level, 0, 0);
        } else {
            StringBuilder line = new StringBuilder().append(level);
            for (int quarter = 0; quarter < 4; quarter++) {
                line.append(' ').append(square(level - 1, tree.quarter(level, node, quarter)));
            }
            number = write(line.toString());
        }
        largeSquares.put(key, number);
        output.flushIfFull();
        return number;
    }

    /** A square's number, or a single cell's state. */
    private int partOfLeaf(int leaf, int level, int x, int y) {
        if (level == 0) {
            int value = tree.cell(leaf, x, y);
            return value == Colours.DEAD ? 0 : notation.state(value);
        }
        String line = level == Macrocell.PICTURE_LEVEL && notation == Notation.TWO_STATE
                ? picture(leaf, x, y)
                : quarters(leaf, level, x, y);
        return line.isEmpty() ? 0 : smallSquares.computeIfAbsent(line, this::write);
    }

    /** Empty for an empty square. */
    private String quarters(int leaf, int level, int x, int y) {
        StringBuilder line = new StringBuilder().append(level);
        int half = 1 << (level - 1);
        boolean empty = true;
        for (int quarter = 0; quarter < 4; quarter++) {
            int number = partOfLeaf(leaf, level - 1, x + quarter % 2 * half, y + quarter / 2 * half);
            line.append(' ').append(number);
            empty &= number == 0;
        }
        return empty ? "" : line.toString();
    }

    /** Without the dead cells that end a row, and the empty rows that end the picture. */
    private String picture(int leaf, int left, int top) {
        StringBuilder line = new StringBuilder();
        int end = 0;
        for (int y = 0; y < Macrocell.PICTURE_SIDE; y++) {
            int rowStart = line.length();
            for (int x = 0; x < Macrocell.PICTURE_SIDE; x++) {
                if (tree.cell(leaf, left + x, top + y) != Colours.DEAD) {
                    line.append(".".repeat(rowStart + x - line.length())).append('*');
                    end = line.length() + 1;
                }
            }
            line.append('$');
        }
        return line.substring(0, end);
    }

    private int write(String line) {
        output.text().append(line).append('\n');
        return ++lines;
    }
}
