package petri.pattern.read;

import java.util.regex.Matcher;
import petri.pattern.Regex;

/**
 * Life 1.05, Life 1.06 and the Xlife files from which both come. They are made of sections, each under a line such as
 * {@code #P x y} that places it. A section is a picture, or has a line with {@code x y} for each live cell.
 */
final class SectionReader {
    private static final String PAIR = PatternBuilder.COORDINATE + "(?: *+[,;] *+| ++)" + PatternBuilder.COORDINATE;
    private static final Regex HEADING = new Regex("#[PRA](?: *+" + PAIR + ")?");
    private static final Regex CELL = new Regex(PAIR);
    private static final Regex DAMAGED_CELL = new Regex("[-+]?\\d\\S*+(?: ++\\S{1,2})?|-");
    private static final Alphabet NUMBERS = new Alphabet("0123456789-+,;");
    private static final String EXPECTED_CELL = "a cell's x and y";

    private final Lines lines;
    private final PatternBuilder builder;
    private boolean picture;
    /** Until a section has data, either kind may come. */
    private boolean begun;

    private long left;
    private long top;

    private SectionReader(Lines lines, PatternBuilder builder, boolean picture) {
        this.lines = lines;
        this.builder = builder;
        this.picture = picture;
    }

    static boolean isHeading(String line) {
        return line.startsWith("#") && HEADING.matches(withHyphens(line));
    }

    /** Without a header, only spaces may separate the numbers, so that a CSV file is not read as a pattern. */
    static boolean isCell(String line) {
        return !line.contains(",") && !line.contains(";") && CELL.matches(withHyphens(line));
    }

    /** @param picture which kind of section the file is expected to begin with */
    static void read(Lines lines, PatternBuilder builder, boolean picture) {
        builder.origin(0, 0);
        SectionReader reader = new SectionReader(lines, builder, picture);
        do {
            reader.readLine(lines.text());
        } while (lines.next());
    }

    private void readLine(String line) {
        if (isHeading(line) || line.startsWith("#P ")) {
            beginSection(line);
        } else if (lines.isComment() && !PlaintextReader.isHashRow(line)) {
            builder.comment(line);
        } else if (!line.isEmpty()) {
            if (!begun) {
                picture = !CELL.matches(withHyphens(line)) && (picture || resemblesRow(line));
                begun = true;
            }
            if (picture) {
                readRow(line);
            } else {
                readCell(withHyphens(line));
            }
        }
    }

    private void beginSection(String line) {
        Matcher heading = HEADING.matcher(withHyphens(line));
        if (!heading.matches()) {
            throw Lines.unexpected(line, "#P and two coordinates");
        }
        left = heading.group(1) == null ? 0 : Long.parseLong(heading.group(1));
        top = heading.group(2) == null ? 0 : Long.parseLong(heading.group(2));
        picture = line.startsWith("#P");
        begun = false;
    }

    private void readRow(String line) {
        if (resemblesRow(line)) {
            PlaintextReader.addRow(line, left, top++, builder.cells());
        } else {
            lines.skipClosingProse(PlaintextReader::resemblesRow, PlaintextReader.EXPECTED);
        }
    }

    private void readCell(String line) {
        Matcher cell = CELL.matcher(line);
        if (cell.matches()) {
            builder.cells().add(left + Long.parseLong(cell.group(1)), top + Long.parseLong(cell.group(2)), 0);
        } else if (resemblesCell(line)) {
            throw Lines.unexpected(line, EXPECTED_CELL);
        } else {
            lines.skipClosingProse(SectionReader::resemblesCell, EXPECTED_CELL);
        }
    }

    private static boolean resemblesRow(String line) {
        return PlaintextReader.resemblesRow(line) || (line.contains("*") && !line.contains(" "));
    }

    private static boolean resemblesCell(String line) {
        return DAMAGED_CELL.matches(line) || (NUMBERS.coversMost(line) && line.contains(" "));
    }

    /** Typesetting turns a hyphen into a minus sign or a dash. */
    private static String withHyphens(String line) {
        return line.replace('−', '-').replace('–', '-');
    }
}
