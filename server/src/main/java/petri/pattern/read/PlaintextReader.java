package petri.pattern.read;

import petri.pattern.Regex;

/**
 * A picture of the cells, as in {@code .cells} files: a line for each row, and a dot for each dead cell. David Bell's
 * dblife may have a count before a dot or an {@code O}.
 */
final class PlaintextReader {
    static final String EXPECTED = "a row of . and O";

    private static final String LIVE = "Oo*Xx";
    /** Word processors turn three dots into an ellipsis. */
    private static final Alphabet ROW = new Alphabet(".…" + LIVE);
    /** Includes symbols that Petri does not read, so that such a row is refused and not skipped as prose. */
    private static final Alphabet ROW_LIKE = new Alphabet(".…#@01" + LIVE);

    private static final Regex DECIMAL = new Regex("\\d++\\.\\d[\\d. ]*+");

    /** Dots among anything but spaces, or live cells among dashes and the like. */
    private static final Regex OTHER_SYMBOLS =
            new Regex("\\.\\S*+|(?=[-_+0·]*+[" + LIVE + "])[-_+0·" + LIVE + "]{2,}+");

    /** No count is 0 or 1, so that a picture drawn with those digits is refused. */
    private static final Regex COUNTED_ROW = new Regex("(?=.*O)(?=.*\\d)(?:(?:[1-9]\\d{1,8}+|[2-9])?[.O])++");

    /** A run of a row's symbols that is no part of a word. It must be long, unless it begins its line. */
    private static final Regex ROW_AMONG_WORDS =
            new Regex("^(?:[Oo*]|(?=[.…]*+[" + LIVE + "])[.…" + LIVE + "]{2,}+)(?![\\p{L}*])"
                    + "|^[.O]O|^[\\d.O]*?[\\d.]O"
                    + "|(?<![\\p{L}\\d.…*])(?=[.…]*+[Oo*])[.…Oo*]{3,}+(?!\\p{L})|: *+\\.*+[O*][.O*]*+$");

    private static final Regex BANNER = new Regex("(\\*{2,}+) [^*]*+\\1");

    private PlaintextReader() {}

    static boolean isRowWithCells(String line) {
        return (ROW.coversAll(line) && line.length() > 1 && line.chars().anyMatch(c -> LIVE.indexOf(c) >= 0))
                || isCountedRow(line);
    }

    /** Whether there is a row in a line, perhaps among words. Stars on both sides of a heading are none. */
    static boolean holdsRow(String line) {
        return isRowWithCells(line) || (ROW_AMONG_WORDS.occursIn(line) && !BANNER.matches(line));
    }

    static boolean isCountedRow(String line) {
        return line.indexOf('$') < 0 && COUNTED_ROW.matches(line);
    }

    /** A row drawn with {@code #}, which only looks like a comment. */
    static boolean isHashRow(String line) {
        return line.startsWith("#") && line.contains(".") && ROW_LIKE.coversAll(line);
    }

    /** Whether a line is a row or a damaged one. */
    static boolean resemblesRow(String line) {
        if (ROW.coversAll(line) || isCountedRow(line)) {
            return true;
        }
        if (line.contains(".") && ROW_LIKE.coversMost(line)) {
            return !DECIMAL.matches(line);
        }
        return OTHER_SYMBOLS.matches(line);
    }

    static void read(Lines lines, PatternBuilder builder) {
        boolean dotted = hasDots(lines);
        long y = 0;
        long characters = 0;
        do {
            String line = lines.text();
            if (lines.isComment() && !isHashRow(line)) {
                builder.comment(line);
            } else if (isCountedRow(line)) {
                addCountedRow(line, y++, builder.cells());
            } else if (line.isEmpty() || resemblesRow(line) || ROW_LIKE.coversMost(line)) {
                // In a picture without dots, spaces are the dead cells.
                addRow(
                        dotted ? withoutSpacing(line) : line.replace(' ', '.'),
                        dotted ? 0 : lines.indent(),
                        y++,
                        builder.cells());
                characters += line.length();
            } else {
                lines.skipClosingProse(PlaintextReader::resemblesRow, EXPECTED);
            }
        } while (lines.next());
        builder.reachedPictureEnd(characters);
    }

    static void addRow(String row, long left, long y, CellCollector cells) {
        long x = left;
        for (int i = 0; i < row.length(); i++) {
            char c = row.charAt(i);
            if (LIVE.indexOf(c) >= 0) {
                cells.add(x, y, 0);
            } else if (c != '.' && c != '…') {
                throw Lines.unexpected(row, EXPECTED);
            }
            x += c == '…' ? 3 : 1;
        }
    }

    private static void addCountedRow(String row, long y, CellCollector cells) {
        Runs runs = new Runs(cells, y);
        for (int i = 0; i < row.length(); i++) {
            if (!runs.takeShared(row.charAt(i))) {
                runs.add(0);
            }
        }
    }

    /** Removes the spaces from a row that has one after every cell. */
    private static String withoutSpacing(String row) {
        for (int i = 1; i < row.length(); i += 2) {
            if (row.charAt(i) != ' ' || row.charAt(i - 1) == ' ') {
                return row;
            }
        }
        return row.replace(" ", "");
    }

    private static boolean hasDots(Lines current) {
        try (Lines lines = current.reopen()) {
            while (lines.nextContent()) {
                String line = lines.text();
                if ((line.contains(".") || line.contains("…")) && (ROW.coversAll(line) || isCountedRow(line))) {
                    return true;
                }
            }
            return false;
        }
    }
}
