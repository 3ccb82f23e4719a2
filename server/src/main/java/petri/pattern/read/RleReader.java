package petri.pattern.read;

import petri.life.Cell;
import petri.life.Colours;
import petri.pattern.Notation;
import petri.pattern.Regex;

/** Run-length encoding: counts, {@code b} for dead, {@code o} or a state's letter for alive, and {@code $} for a new row. */
final class RleReader {
    private static final Alphabet TWO_STATE = new Alphabet("0123456789bo$");
    private static final Alphabet UPPER_CASE = new Alphabet("0123456789BO$");
    private static final Alphabet COMMON = new Alphabet("0123456789bo$xy.ABCDEFO");
    private static final String SYMBOLS = "0123456789bo$.pqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX";
    private static final Alphabet ANY = new Alphabet(SYMBOLS);
    private static final Alphabet WITH_CHOICES = new Alphabet(SYMBOLS + "cdefghijk");
    private static final Regex WORD = new Regex("[\\p{L}&&[^bo]]\\p{L}{2}|\\p{L}{2}[\\p{L}&&[^bo]]");
    private static final Regex COUNTED = new Regex("\\d[bo.A]");
    private static final Regex RUNS = new Regex("(?:\\d*+[bo])++");
    /** A line longer than this and without spaces is not a word. */
    private static final int LONG_LINE = 20;

    private static final String EXPECTED = "RLE data";

    private final PatternBuilder builder;
    private final Notation notation;
    private final Runs runs;
    private final boolean upperCase;
    /** The colour that {@link Notation#COLOURED_GENERATIONS} has chosen. */
    private int colour;

    private RleReader(PatternBuilder builder, String firstLine) {
        this.builder = builder;
        this.notation = builder.notation();
        this.runs = new Runs(builder.cells(), 0);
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

    /** Whether a word that follows a rule's name on its line is the start of the data. */
    static boolean beginsData(String word) {
        return resemblesData(word) || RUNS.matches(word) || (word.endsWith("!") && ANY.coversAll(beforeEnd(word)));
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
        int end = reader.readLine(data);
        while (end < 0 && lines.next()) {
            data = lines.text();
            if (data.startsWith("#")) {
                builder.comment(data);
            } else if (reader.isProse(data)) {
                lines.skipClosingProse(RleReader::resemblesData, EXPECTED);
            } else {
                end = reader.readLine(data);
            }
        }
        if (end < 0) {
            reader.runs.requireWhole();
        } else {
            builder.reachedEndMark();
            lines.skipAfterEnd(data.substring(end + 1));
        }
    }

    private static String beforeEnd(String line) {
        int end = line.indexOf('!');
        return end < 0 ? line : line.substring(0, end);
    }

    /** Whether a line is words, which may follow data that lacks its {@code !}. */
    private boolean isProse(String line) {
        String data = beforeEnd(line);
        if (data.contains("$") || COMMON.coversMost(data)) {
            return false;
        }
        // With many states or colours, nearly any run of letters is data.
        boolean lettersAreCells = notation == Notation.TWO_STATE ? ANY.coversAll(data) : WITH_CHOICES.coversMost(data);
        return !(lettersAreCells && !data.contains(" ")) && WORD.occursIn(data);
    }

    /** Returns where the closing {@code !} is, or -1. */
    private int readLine(String line) {
        for (int i = 0; i < line.length(); i++) {
            char c = upperCase ? Character.toLowerCase(line.charAt(i)) : line.charAt(i);
            if (c == ' ' || runs.takeShared(c)) {
                continue;
            }
            if (c >= 'A' && c <= 'X') {
                run(runs.state(c));
            } else if (runs.hasPrefix()) {
                throw Lines.unexpected(line.substring(i), "a state's capital letter");
            } else if (c == 'b' || c == 'o') {
                run(c == 'o' ? 1 : 0);
            } else if (c >= 'p' && c <= 'z') {
                otherLetter(c - 'o');
            } else if (c == '!') {
                return i;
            } else if (notation == Notation.COLOURED_GENERATIONS
                    && c >= Notation.FIRST_CHOICE
                    && c < Notation.FIRST_CHOICE + Colours.NEUTRAL) {
                colour = c - Notation.FIRST_CHOICE + 1;
            } else {
                throw Lines.unexpected(line.substring(i), EXPECTED);
            }
        }
        return -1;
    }

    private void otherLetter(int rank) {
        switch (notation) {
            case TWO_STATE -> run(1);
            case COLOUR_LETTERS -> run(rank);
            default -> runs.prefix(rank);
        }
    }

    private void run(int state) {
        int value = builder.value(state);
        runs.add(value == Notation.NO_CELL ? value : Cell.orColour(value, colour));
    }
}
