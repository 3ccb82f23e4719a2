package petri.pattern;

import petri.error.InvalidInputException;

/** Run-length encoding: counts, {@code b} for dead, {@code o} or a state's letter for alive, and {@code $} for a new row. */
final class RleReader {
    private static final Alphabet TWO_STATE = new Alphabet("0123456789bo$");
    private static final Alphabet UPPER_CASE = new Alphabet("0123456789BO$");
    private static final Alphabet COMMON = new Alphabet("0123456789bo$xy.ABCDEFO");
    private static final Alphabet ANY = new Alphabet("0123456789bo$.pqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX");
    private static final Regex WORD = new Regex("[\\p{L}&&[^bo]]\\p{L}{2}|\\p{L}{2}[\\p{L}&&[^bo]]");
    private static final Regex COUNTED = new Regex("\\d[bo.A]");
    /** Multi-state RLE has a capital for each of the first states, and a prefix for each further set. */
    private static final int CAPITALS = 24;
    /** A line longer than this and without spaces is not a word. */
    private static final int LONG_LINE = 20;

    private static final String EXPECTED = "RLE data";

    private final CellCollector cells;
    private final Notation notation;
    private final boolean upperCase;
    private long x;
    private long y;
    /** The count before the next letter, or -1. Like {@link #prefix}, it may have begun on the line before. */
    private long count = -1;

    private int prefix;

    private RleReader(PatternBuilder builder, String firstLine) {
        this.cells = builder.cells();
        this.notation = builder.notation();
        String data = beforeEnd(firstLine);
        this.upperCase = notation == Notation.TWO_STATE && UPPER_CASE.coversAll(data) && data.contains("O");
    }

    /** Whether a line, in a file without a header, is data or a damaged piece of it. */
    static boolean resemblesData(String line) {
        String data = beforeEnd(line);
        if (data.contains("$")) {
            return COMMON.coversMost(data);
        }
        if (data.length() > LONG_LINE && !data.contains(" ")) {
            return COMMON.coversMost(data) && (data.contains("b") || COUNTED.occursIn(data));
        }
        boolean closed = data.length() < line.length();
        return TWO_STATE.coversAll(data) && (COUNTED.occursIn(data) || (closed && data.contains("o")));
    }

    /** Whether a line that is too short to identify as RLE could be the start of data that the next line continues. */
    static boolean mayBeginData(String line) {
        return TWO_STATE.coversAll(line) && (line.contains("b") || line.contains("o"));
    }

    static void read(Lines lines, PatternBuilder builder) {
        RleHeader header = new RleHeader(builder);
        String data = header.read(lines.text());
        while (data.isEmpty() && lines.next()) {
            if (lines.text().startsWith("#")) {
                builder.comment(lines.text());
            } else {
                data = header.read(lines.text());
            }
        }
        RleReader reader = new RleReader(builder, data);
        boolean more = reader.readLine(data);
        while (more && lines.next()) {
            if (reader.isProse(lines.text())) {
                lines.skipClosingProse(RleReader::resemblesData, EXPECTED);
                break;
            }
            more = lines.text().startsWith("#") || reader.readLine(lines.text());
        }
        if (!more) {
            builder.reachedEndMark();
        } else if (reader.count >= 0 || reader.prefix > 0) {
            throw new InvalidInputException("The data is cut short in the middle of a run");
        }
    }

    private static String beforeEnd(String line) {
        int end = line.indexOf('!');
        return end < 0 ? line : line.substring(0, end);
    }

    /** Whether a line is words, which may follow data that lacks its {@code !}. */
    private boolean isProse(String line) {
        String data = beforeEnd(line);
        if (data.contains("$") || data.startsWith("#") || COMMON.coversMost(data)) {
            return false;
        }
        boolean lettersAreCells = ANY.coversAll(data) && !data.contains(" ");
        return !lettersAreCells && WORD.occursIn(data);
    }

    /** Returns false at the closing {@code !}. */
    private boolean readLine(String line) {
        for (int i = 0; i < line.length(); i++) {
            char c = upperCase ? Character.toLowerCase(line.charAt(i)) : line.charAt(i);
            if (c == ' ') {
                continue;
            }
            if (c >= 'A' && c <= 'X') {
                run(prefix * CAPITALS + c - 'A' + 1);
            } else if (prefix > 0) {
                throw Lines.unexpected(line.substring(i), "a state's capital letter");
            } else if (c >= '0' && c <= '9') {
                addDigit(c - '0');
            } else if (c == 'b' || c == '.') {
                run(0);
            } else if (c == 'o') {
                run(1);
            } else if (c >= 'p' && c <= 'z') {
                otherLetter(c - 'o');
            } else if (c == '$') {
                y += takeCount();
                x = 0;
            } else if (c == '!') {
                return false;
            } else {
                throw Lines.unexpected(line.substring(i), EXPECTED);
            }
        }
        return true;
    }

    private void otherLetter(int rank) {
        switch (notation) {
            case TWO_STATE -> run(1);
            case COLOUR_LETTERS -> run(rank);
            default -> prefix = rank;
        }
    }

    private void addDigit(int digit) {
        count = Math.max(count, 0) * 10 + digit;
        if (count > Integer.MAX_VALUE) {
            throw new InvalidInputException("A run's count is too large");
        }
    }

    /** Golly reads a count of 0 as 1. */
    private long takeCount() {
        long length = Math.max(count, 1);
        count = -1;
        prefix = 0;
        return length;
    }

    private void run(int state) {
        long length = takeCount();
        if (notation.isAlive(state)) {
            cells.expect(length);
            int colour = notation.colour(state);
            for (long i = 0; i < length; i++) {
                cells.add(x + i, y, colour);
            }
        }
        x += length;
    }
}
