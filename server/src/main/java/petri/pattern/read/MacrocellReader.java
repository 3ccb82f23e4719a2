package petri.pattern.read;

import static petri.pattern.read.Macrocell.PICTURE_LEVEL;
import static petri.pattern.read.Macrocell.PICTURE_SIDE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.hashlife.Quadtree;
import petri.life.Cell;
import petri.pattern.Notation;
import petri.pattern.Regex;
import petri.pattern.read.Macrocell.Square;

/**
 * Golly's macrocell format: a quadtree with a node on each line, whose children are earlier lines. A timeline is such a
 * file with a root for each frame, and its last frame is read.
 */
final class MacrocellReader {
    /** Bounds the memory for the tree, at about 40 bytes a node. */
    private static final int MAX_NODES = 1_000_000;

    private static final Alphabet LEAF = new Alphabet(".*$");
    private static final Alphabet DATA = new Alphabet(".*$0123456789");
    private static final Regex BRANCH = new Regex("(\\d{1,9})" + " ++(\\d{1,9})".repeat(4));
    private static final Regex FRAMES = new Regex("#FRAMES ++(\\d{1,9})(?: .*)?");
    private static final Regex FRAME = new Regex("#FRAME ++\\d{1,9} ++(\\d{1,9})");
    private static final String EXPECTED = "a macrocell node";

    private static final Square EMPTY = new Macrocell.Empty(0, 0);

    private final List<Square> nodes = new ArrayList<>(List.of(EMPTY));
    private final Map<Integer, Square> cellsByState = new HashMap<>();
    private final PatternBuilder builder;
    private int colours;
    private int declaredFrames;
    private int frames;
    private @Nullable Square lastFrame;

    private MacrocellReader(PatternBuilder builder) {
        this.builder = builder;
    }

    static void read(Lines lines, PatternBuilder builder) {
        MacrocellReader reader = new MacrocellReader(builder);
        while (lines.next()) {
            String line = lines.text();
            if (line.startsWith("#FRAME")) {
                reader.frame(line);
            } else if (lines.isComment()) {
                reader.comment(line);
            } else if (DATA.coversMost(line)) {
                reader.add(LEAF.coversAll(line) ? leaf(line) : reader.branch(line));
            } else if (!line.isEmpty()) {
                lines.skipClosingProse(DATA::coversMost, EXPECTED);
            }
        }
        builder.tree(reader.finish());
    }

    private void comment(String line) {
        Notation before = builder.notation();
        int statesBefore = builder.rule().states();
        builder.comment(line);
        if (nodes.size() > 1 && (builder.notation() != before || builder.rule().states() != statesBefore)) {
            throw new InvalidInputException(
                    "The rule must come before the nodes, since it says what their states mean");
        }
    }

    private void frame(String line) {
        Matcher declared = FRAMES.matcher(line);
        Matcher frame = FRAME.matcher(line);
        if (declared.matches()) {
            declaredFrames = Integer.parseInt(declared.group(1));
        } else if (frame.matches() && Integer.parseInt(frame.group(1)) < nodes.size()) {
            lastFrame = nodes.get(Integer.parseInt(frame.group(1)));
            frames++;
        } else {
            throw Lines.unexpected(line, "a frame's number and its node, which is an earlier line");
        }
    }

    private void add(Square node) {
        if (nodes.size() > MAX_NODES) {
            throw new InvalidInputException("The macrocell tree has too many nodes");
        }
        colours |= node instanceof Macrocell.Picture ? 1 << 1 : 0;
        nodes.add(node);
    }

    private static Square leaf(String line) {
        long bits = 0;
        int x = 0;
        int y = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '$') {
                x = 0;
                y++;
            } else if (c == ' ' || x >= PICTURE_SIDE || y >= PICTURE_SIDE) {
                throw Lines.unexpected(line, "a leaf of 8 by 8 cells");
            } else {
                bits |= (c == '*' ? 1L : 0L) << (y * PICTURE_SIDE + x++);
            }
        }
        return new Macrocell.Picture(PICTURE_LEVEL, Long.bitCount(bits), bits);
    }

    private Square branch(String line) {
        Matcher fields = BRANCH.matcher(line);
        int level = fields.matches() ? Integer.parseInt(fields.group(1)) : 0;
        if (level == 0) {
            throw Lines.unexpected(line, EXPECTED);
        }
        if (level > Quadtree.LAST_LEVEL) {
            throw CellCollector.tooWide();
        }
        Square[] children = new Square[4];
        long cells = 0;
        for (int i = 0; i < children.length; i++) {
            int number = Integer.parseInt(fields.group(i + 2));
            children[i] = level == 1 ? cell(number) : child(number, level - 1);
            cells += children[i].cells();
        }
        return new Macrocell.Branch(level, (int) Math.min(cells, Integer.MAX_VALUE), List.of(children));
    }

    private Square cell(int state) {
        int value = builder.value(state);
        if (value == Notation.NO_CELL) {
            return EMPTY;
        }
        colours |= 1 << Cell.colour(Cell.orColour(value, 1));
        return cellsByState.computeIfAbsent(state, key -> new Macrocell.Single(0, 1, value));
    }

    private Square child(int number, int level) {
        if (number >= nodes.size() || (number > 0 && nodes.get(number).level() != level)) {
            throw new InvalidInputException("Node " + number + " is not an earlier node of level " + level);
        }
        return nodes.get(number);
    }

    private Macrocell finish() {
        Square root = lastFrame != null ? lastFrame : nodes.get(nodes.size() - 1);
        // Golly writes children first and nothing unused, so the root is the only node on the highest level.
        if (lastFrame == null
                && nodes.stream().filter(node -> node.level() >= root.level()).count() > 1) {
            throw new InvalidInputException("The macrocell tree is cut short: no node holds all the others");
        }
        if (frames < declaredFrames) {
            throw new InvalidInputException(
                    "The timeline is cut short: it has " + frames + " of its " + declaredFrames + " frames");
        }
        return new Macrocell(root, colours);
    }
}
