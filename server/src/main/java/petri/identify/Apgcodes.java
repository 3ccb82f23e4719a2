package petri.identify;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import petri.life.Cell;
import petri.life.Rect;
import petri.life.rule.Rule;
import petri.pattern.read.ApgcodeLayers;

/** Writes apgcodes. An object's is the shortest of all its phases and orientations, and of those the first in ASCII order. */
final class Apgcodes {
    /**
     * Lifelib's limit on a bounding box with a cell's margin on each side. An object that passes it in all phases, or has a
     * longer code, is known only by its class.
     */
    private static final int MAX_AREA = 40_000;

    private static final int MAX_LENGTH = 1280;
    private static final int STRIP_ROWS = 5;
    private static final int RADIX = 36;
    private static final String EMPTY_LAYER = "0";
    /** The fewest and the most empty columns that {@code y} and a digit stand for. */
    private static final int SHORTEST_GAP = 4;

    private static final int LONGEST_GAP = SHORTEST_GAP + RADIX - 1;

    private static final Comparator<Spelling> SHORTEST = Comparator.<Spelling>comparingInt(
                    spelling -> spelling.columns().length())
            .thenComparing(Spelling::columns);

    /** A shape, and what follows the prefix in its code. */
    record Spelling(String columns, Shape shape) {}

    private final Rule rule;
    private final List<Symmetry> symmetries;

    Apgcodes(Rule rule, List<Symmetry> symmetries) {
        this.rule = rule;
        this.symmetries = symmetries;
    }

    /** @param spelling empty if the object is too large */
    static String code(Orbit orbit, Optional<Spelling> spelling) {
        Orbit.Motion motion = orbit.motion();
        String kind = motion.moves()
                ? "q" + motion.period()
                : motion.period() > 1 ? "p" + motion.period() : "s" + orbit.population(0);
        return spelling.map(found -> "x" + kind + "_" + found.columns()).orElse("ov_" + kind);
    }

    Optional<Spelling> spell(Orbit orbit) {
        return orbit.phases().flatMap(phase -> spell(phase).stream()).min(SHORTEST);
    }

    Optional<Spelling> spell(Shape phase) {
        // A character holds one column of a strip, so more cells than this need not be tried.
        if (phase.size() > MAX_LENGTH * STRIP_ROWS) {
            return Optional.empty();
        }
        return symmetries.stream()
                .map(symmetry -> symmetry.applyTo(phase))
                .filter(cells -> cells.bounds().filter(Apgcodes::isSmall).isPresent())
                .map(cells -> Shape.of(cells).normalised())
                .map(shape -> new Spelling(columns(shape), shape))
                .filter(spelling -> spelling.columns().length() <= MAX_LENGTH)
                .min(SHORTEST);
    }

    private static boolean isSmall(Rect box) {
        return box.width() + 2 <= MAX_AREA / (box.height() + 2);
    }

    private String columns(Shape shape) {
        Rect box = shape.box();
        StringJoiner layers = new StringJoiner("_");
        for (int layer = 0; layer < ApgcodeLayers.count(rule); layer++) {
            int bit = 1 << layer;
            int[][] strips = new int[((int) box.height() + STRIP_ROWS - 1) / STRIP_ROWS][(int) box.width()];
            shape.forEach((x, y, value) -> {
                if ((ApgcodeLayers.bits(Cell.age(value), rule) & bit) != 0) {
                    strips[y / STRIP_ROWS][x] |= 1 << y % STRIP_ROWS;
                }
            });
            String text =
                    withoutLast("z", Stream.of(strips).map(Apgcodes::strip).collect(Collectors.joining("z")));
            layers.add(text.isEmpty() ? EMPTY_LAYER : text);
        }
        return withoutLast("_" + EMPTY_LAYER, layers.toString());
    }

    private static String strip(int[] columns) {
        StringBuilder text = new StringBuilder();
        int gap = 0;
        for (int column : columns) {
            if (column == 0) {
                gap++;
                continue;
            }
            for (; gap > LONGEST_GAP; gap -= LONGEST_GAP) {
                text.append("yz");
            }
            text.append(gap < SHORTEST_GAP ? List.of("", "0", "w", "x").get(gap) : "y" + digit(gap - SHORTEST_GAP));
            text.append(digit(column));
            gap = 0;
        }
        return text.toString();
    }

    private static char digit(int value) {
        return Character.forDigit(value, RADIX);
    }

    private static String withoutLast(String ending, String text) {
        int end = text.length();
        while (text.startsWith(ending, end - ending.length())) {
            end -= ending.length();
        }
        return text.substring(0, end);
    }
}
