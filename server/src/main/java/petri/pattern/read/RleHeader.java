package petri.pattern.read;

import java.util.Locale;
import java.util.regex.Matcher;
import petri.pattern.Regex;

/** RLE's {@code x = 3, y = 3, rule = B3/S23}, in any case and order, and with any of its fields missing. */
final class RleHeader {
    /** Words may come before a full header on its line. */
    private static final Regex START =
            new Regex("(?i)^(?:[xy] *+= *+-?\\d++ *+(?:[,;]|$|[xyr])|rule *+=)|\\bx *+= *+-?\\d++[ ,;]*+y *+=");

    private static final Regex KEY = new Regex("[ ,;]*+([A-Za-z]++) *+= *+");
    private static final Regex SIZE = new Regex("-?\\d*+");
    private static final Regex WORD = new Regex("[^ ,;]*+");
    private static final Regex NEXT_WORD = new Regex("[ ,;]++([^ ,;]++)");
    private static final Regex END = new Regex("[ ,;]*+");
    private static final int SIZE_DIGITS = 18;

    private final PatternBuilder builder;
    private long width;
    private long height;

    RleHeader(PatternBuilder builder) {
        this.builder = builder;
    }

    /** Where a header starts in a line, or -1. */
    static int indexIn(String line) {
        if (line.indexOf('=') < 0) {
            return -1;
        }
        Matcher start = START.matcher(line);
        return start.find() ? start.start() : -1;
    }

    /** Reads a line's fields, if it has any, and returns the rest of it. */
    String read(String line) {
        int position = Math.max(0, indexIn(line));
        Matcher key = KEY.matcher(line);
        if (!key.region(position, line.length()).lookingAt()) {
            return line;
        }
        do {
            position = key.end()
                    + field(key.group(1).toLowerCase(Locale.ROOT), line, key.end())
                            .length();
        } while (key.region(position, line.length()).lookingAt());
        builder.box(width, height);
        return line.substring(position + token(END, line, position).length());
    }

    private String field(String key, String line, int position) {
        return switch (key) {
            case "x", "y" -> {
                String size = token(SIZE, line, position);
                boolean usable = !size.isEmpty() && size.length() <= SIZE_DIGITS && !size.startsWith("-");
                long cells = usable ? Long.parseLong(size) : 0;
                width = key.equals("x") ? cells : width;
                height = key.equals("y") ? cells : height;
                yield size;
            }
            case "rule", "rules", "r" -> {
                String rule = ruleAt(line, position);
                if (!rule.isEmpty()) {
                    builder.rule(rule);
                }
                yield rule;
            }
            default -> {
                String value = token(WORD, line, position);
                // Ignoring a misspelt "rule" would run the pattern under the wrong rule.
                if (value.contains("/") || value.contains("$")) {
                    throw Lines.unexpected(key, "x, y or rule");
                }
                yield value;
            }
        };
    }

    /** A rule may hold spaces, digits and commas. It goes on to the next field, or to data on the same line. */
    private static String ruleAt(String line, int start) {
        int end = start + token(WORD, line, start).length();
        Matcher word = NEXT_WORD.matcher(line);
        Matcher key = KEY.matcher(line);
        while (word.region(end, line.length()).lookingAt()
                && !key.region(end, line.length()).lookingAt()
                && !RleReader.beginsData(word.group(1))) {
            end = word.end();
        }
        return line.substring(start, end);
    }

    private static String token(Regex regex, String line, int position) {
        Matcher token = regex.matcher(line).region(position, line.length());
        return token.lookingAt() ? token.group() : "";
    }
}
