package petri.pattern;

import java.util.regex.Matcher;

/** Life 1.06: a line with {@code x y} for each live cell. */
final class Life106Reader {
    private static final Regex CELL =
            new Regex(PatternBuilder.COORDINATE + "(?: *+[,;] *+| ++)" + PatternBuilder.COORDINATE);
    private static final Regex DAMAGED_CELL = new Regex("[-+]?\\d\\S*+(?: ++\\S{1,2})?|-");
    private static final Alphabet NUMBERS = new Alphabet("0123456789-+,;");
    private static final String EXPECTED = "a cell's x and y";

    private Life106Reader() {}

    /** Without the header, only spaces may separate the numbers, so that a CSV file is not read as a pattern. */
    static boolean isCell(String line) {
        return !line.contains(",") && !line.contains(";") && CELL.matches(withHyphens(line));
    }

    static void read(Lines lines, PatternBuilder builder) {
        builder.origin(0, 0);
        do {
            String line = withHyphens(lines.text());
            Matcher cell = CELL.matcher(line);
            if (cell.matches()) {
                builder.cells().add(Long.parseLong(cell.group(1)), Long.parseLong(cell.group(2)), 0);
            } else if (lines.isComment()) {
                builder.comment(line);
            } else if (resemblesCell(line)) {
                throw Lines.unexpected(line, EXPECTED);
            } else if (!line.isEmpty()) {
                lines.skipClosingProse(Life106Reader::resemblesCell, EXPECTED);
            }
        } while (lines.next());
    }

    private static boolean resemblesCell(String line) {
        return DAMAGED_CELL.matches(line) || (NUMBERS.coversMost(line) && line.contains(" "));
    }

    /** Typesetting turns a hyphen into a minus sign or a dash. */
    private static String withHyphens(String line) {
        return line.replace('−', '-').replace('–', '-');
    }
}
