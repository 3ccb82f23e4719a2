package petri.pattern;

import java.util.Locale;
import java.util.regex.Matcher;
import petri.error.InvalidInputException;

/**
 * Catagolue's apgcodes, such as {@code xq4_153}, alone or in a link. After the prefix, each character is a column of
 * five cells, {@code w}, {@code x} and {@code y} skip columns, and {@code z} starts the next five rows.
 */
final class ApgcodeReader {
    private static final Regex CODE = new Regex(
            "(?i)\\bx(?<kind>[spq])(?<number>\\d{1,9})_(?<cells>\\w++)(?:(?:/| ++(?=b\\d))(?<rule>[\\w-]++(?:/s[\\w-]*+)?))?");
    /** The codes of growing, oversized and unclassified objects. */
    private static final Regex WITHOUT_CELLS =
            new Regex("\\b(?:yl\\d++|ov|zz|methuselah|megasized|messless)_\\w++|^PATHOLOGICAL$");

    private static final Regex CONTINUATION = new Regex("[0-9a-z]++");
    private static final int STRIP_ROWS = 5;
    private static final int RADIX = 36;
    /** A code this long that ends its line may have been wrapped. */
    private static final int WRAPPED_LENGTH = 50;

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
        if (code.group("rule") != null) {
            builder.rule(code.group("rule"));
        }
        StringBuilder columns = new StringBuilder(code.group("cells"));
        if (code.end("cells") == line.length() && line.length() >= WRAPPED_LENGTH && !line.contains("/")) {
            while (lines.next() && CONTINUATION.matches(lines.text())) {
                columns.append(lines.text());
            }
        }
        decode(columns.toString().toLowerCase(Locale.ROOT), builder);
        int stated = Integer.parseInt(code.group("number"));
        if (code.group("kind").equalsIgnoreCase("s")
                && stated != builder.cells().size()) {
            throw new InvalidInputException("The apgcode is damaged: it promises " + stated + " cells and holds "
                    + builder.cells().size());
        }
    }

    private static void decode(String columns, PatternBuilder builder) {
        if (columns.contains("_")) {
            throw new InvalidInputException("The apgcode has several layers, so its rule is not a B/S rule");
        }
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
                        builder.cells().add(x, y + Integer.numberOfTrailingZeros(bits), 0);
                    }
                    x++;
                }
            }
        }
    }
}
