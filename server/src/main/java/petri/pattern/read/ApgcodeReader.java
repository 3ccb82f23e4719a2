package petri.pattern.read;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import petri.error.InvalidInputException;
import petri.life.Cell;
import petri.life.rule.Rule;
import petri.pattern.Regex;

/**
 * Catagolue's apgcodes, such as {@code xq4_153}, alone or in a link. After the prefix, each character is a column of
 * five cells, {@code w}, {@code x} and {@code y} skip columns, and {@code z} starts the next five rows. Under a
 * Generations rule, each {@code _} starts another of the {@link ApgcodeLayers}.
 */
final class ApgcodeReader {
    private static final Regex CODE = new Regex("(?i)\\bx(?<kind>[spq])(?<number>\\d{1,9})_(?<cells>\\w++)"
            + "(?:(?:/| ++(?=[bg]\\d))(?<rule>[\\w-]++(?:/s[\\w-]*+(?:/\\d++)?)?))?");
    /** In a link's query, before or after the code. */
    private static final Regex QUERY_RULE = new Regex("(?i)[?&;]rule=([^&#\\s\\[\\])\"<>]++)");
    /** The codes of growing, oversized and unclassified objects. */
    private static final Regex WITHOUT_CELLS =
            new Regex("\\b(?:yl\\d++|ov|zz|methuselah|megasized|messless)_\\w++|^PATHOLOGICAL$");

    private static final Regex CONTINUATION = new Regex("[0-9a-z_]++");
    private static final int STRIP_ROWS = 5;
    private static final int RADIX = 36;
    /** A code this long that ends its line may have been wrapped. */
    private static final int WRAPPED_LENGTH = 50;

    /** Bounds the memory in which layers are put together. */
    private static final int MAX_LAYERED_LENGTH = 10_000;

    private record Position(long x, long y) {}

    @FunctionalInterface
    private interface Visitor {
        void visit(long x, long y);
    }

    private ApgcodeReader() {}

    static boolean occursIn(String line) {
        return (line.contains("_") || line.startsWith("P")) && (CODE.occursIn(line) || WITHOUT_CELLS.occursIn(line));
    }

    static void read(Lines lines, PatternBuilder builder) {
        String line = lines.text();
        Matcher code = CODE.matcher(line);
        if (!code.find()) {
            throw new InvalidInputException("The apgcode " + InvalidInputException.quote(line)
                    + " names a class of objects and holds no cells: only xs, xp and xq codes do");
        }
        Matcher query = QUERY_RULE.matcher(line);
        if (query.find()) {
            builder.rule(unescaped(query.group(1)));
        } else if (code.group("rule") != null) {
            builder.rule(code.group("rule"));
        }
        StringBuilder columns = new StringBuilder(code.group("cells"));
        String rest = line.substring(code.end());
        if (code.end("cells") == line.length() && line.length() >= WRAPPED_LENGTH && !line.contains("/")) {
            boolean more;
            while ((more = lines.next()) && CONTINUATION.matches(lines.text())) {
                columns.append(lines.text());
            }
            rest = more ? lines.text() : "";
        }
        addLayers(columns.toString().toLowerCase(Locale.ROOT), builder);
        int stated = Integer.parseInt(code.group("number"));
        if (code.group("kind").equalsIgnoreCase("s")
                && stated != builder.cells().size()) {
            throw new InvalidInputException("The apgcode is damaged: it promises " + stated + " cells and holds "
                    + builder.cells().size());
        }
        lines.skipAfterEnd(rest);
    }

    private static String unescaped(String value) {
        try {
            // A plus is one of a MAP rule's characters, and not a space.
            return URLDecoder.decode(value.replace("+", "%2B"), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException malformed) {
            throw Lines.unexpected(value, "a rule");
        }
    }

    private static void addLayers(String code, PatternBuilder builder) {
        if (!code.contains("_")) {
            decode(code, (x, y) -> builder.cells().add(x, y, 0));
            return;
        }
        Rule rule = builder.rule();
        String[] layers = code.split("_", ApgcodeLayers.count(rule) + 1);
        if (layers.length > ApgcodeLayers.count(rule)) {
            throw new InvalidInputException("The apgcode has several layers, more than its rule has:"
                    + " give a Generations rule after it, as in xq1_03_3/g3b2s");
        }
        if (code.length() > MAX_LAYERED_LENGTH) {
            throw new InvalidInputException("An apgcode with layers may have " + MAX_LAYERED_LENGTH + " characters");
        }
        Map<Position, Integer> bits = new HashMap<>();
        for (int layer = 0; layer < layers.length; layer++) {
            int bit = 1 << layer;
            decode(layers[layer], (x, y) -> bits.merge(new Position(x, y), bit, Integer::sum));
        }
        bits.forEach((at, found) -> builder.cells().add(at.x(), at.y(), Cell.of(0, ApgcodeLayers.age(found, rule))));
    }

    private static void decode(String columns, Visitor visitor) {
        long x = 0;
        long y = 0;
        int next = 0;
        while (next < columns.length()) {
            char c = columns.charAt(next++);
            switch (c) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> {
                    if (next == columns.length()) {
                        throw new InvalidInputException("The apgcode is cut short after a y");
                    }
                    x += 4 + Character.digit(columns.charAt(next++), RADIX);
                }
                case 'z' -> {
                    x = 0;
                    y += STRIP_ROWS;
                }
                default -> {
                    for (int bits = Character.digit(c, RADIX); bits != 0; bits &= bits - 1) {
                        visitor.visit(x, y + Integer.numberOfTrailingZeros(bits));
                    }
                    x++;
                }
            }
        }
    }
}
