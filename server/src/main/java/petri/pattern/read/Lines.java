package petri.pattern.read;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import petri.error.InvalidInputException;
import petri.pattern.Regex;

/**
 * A cursor over a text's lines, without the markup that forums and mail put around them. Only the current line is
 * held, since a file may have millions.
 */
final class Lines implements AutoCloseable {
    /** A tag splits its line in two, so that words before or after it stay apart from the pattern. */
    private static final Regex TAG =
            new Regex("(?i)\\[/?(?:code|quote|pre|tt)(?:[= ][^\\]]{0,80})?]|</?(?:pre|code|br|p|div|tt)\\b[^<>]{0,200}>"
                    + "|(?:```|~~~) ?[a-z]{0,12} *+$|`++|^ *+\"|\" *+$");

    /** Is shown each line that a reader passes over, as the current one. */
    interface Listener {
        Listener NONE = new Listener() {};

        /** A line that is not data, or that follows such a line, after the pattern has begun. */
        default void closing(Lines lines) {}

        /** What follows a pattern's end mark. */
        default void afterEnd(Lines lines) {}
    }

    private final FileText source;
    private final Listener listener;
    private final LineReader reader;
    private final Matcher tag = TAG.matcher("");
    /** The file's current line. Its tags split it into parts, and each part counts as a line here. */
    private String line = "";
    /** The characters before {@link #line}, with one for each line end. */
    private int lineOffset = -1;
    /** Where the next part starts in {@link #line}. */
    private int position;

    private int number;
    private int start;
    private int indent;
    private String text = "";

    Lines(FileText source) {
        this(source, Listener.NONE);
    }

    Lines(FileText source, Listener listener) {
        this.source = source;
        this.listener = listener;
        this.reader = source.openLines();
    }

    /** Moves to the next line, if there is one. */
    boolean next() {
        while (true) {
            boolean whole = position >= line.length();
            if (whole && !readLine()) {
                return false;
            }
            start = position;
            while (position < line.length() && (line.charAt(position) == ' ' || line.charAt(position) == '>')) {
                position++;
            }
            indent = position - start;
            boolean tagged = position < line.length()
                    && (!isCommentMark(line.charAt(position)) || line.startsWith(MCellReader.CELLS, position))
                    && mayHoldTag()
                    && tag.reset(line).region(position, line.length()).find();
            text = line.substring(position, tagged ? tag.start() : line.length())
                    .stripTrailing();
            position = tagged ? tag.end() : line.length();
            if (!text.isEmpty() || (whole && !tagged)) {
                return true;
            }
        }
    }

    /** Moves to the next line that is neither blank nor a comment, if there is one. */
    boolean nextContent() {
        while (next()) {
            if (isContent()) {
                return true;
            }
        }
        return false;
    }

    /**
     * Passes over prose that follows a pattern. If more data follows, the current line is refused as damaged data.
     *
     * @param expected what belongs on the current line, for the message
     */
    void skipClosingProse(Predicate<String> resemblesData, String expected) {
        int proseNumber = number;
        String prose = text;
        listener.closing(this);
        while (next()) {
            if (isContent() && resemblesData.test(text)) {
                number = proseNumber;
                throw unexpected(prose, expected);
            }
            listener.closing(this);
        }
    }

    /** Passes over the current line, in a format whose data lines are all marked. */
    void skipProse() {
        listener.closing(this);
    }

    /** Passes over all that follows a pattern's end, beginning with the rest of the current line. */
    void skipAfterEnd(String rest) {
        text = rest.strip();
        if (!text.isEmpty()) {
            listener.afterEnd(this);
        }
        while (next()) {
            listener.afterEnd(this);
        }
    }

    static InvalidInputException unexpected(String found, String expected) {
        return new InvalidInputException("Found " + InvalidInputException.quote(found) + " in place of " + expected);
    }

    /** The line without the spaces and quoting marks around it. */
    String text() {
        return text;
    }

    boolean isComment() {
        return !text.isEmpty() && isCommentMark(text.charAt(0));
    }

    boolean isContent() {
        return !text.isEmpty() && !isComment();
    }

    int indent() {
        return indent;
    }

    /** Counted from 1, as an editor shows it. */
    int number() {
        return number;
    }

    /** Where the line starts in the text. */
    int offset() {
        return lineOffset + start;
    }

    /** A second cursor, before the text's first line. */
    Lines reopen() {
        return new Lines(source);
    }

    @Override
    public void close() {
        reader.close();
    }

    private boolean readLine() {
        String next = reader.next();
        if (next == null) {
            return false;
        }
        lineOffset += line.length() + 1;
        line = next;
        position = 0;
        number++;
        return true;
    }

    private static boolean isCommentMark(char first) {
        return first == '#' || first == '!';
    }

    /** A quick test, so that the slower regular expression runs on few lines. */
    private boolean mayHoldTag() {
        for (int i = position; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '[' || c == '<' || c == '`' || c == '~' || c == '"') {
                return true;
            }
        }
        return false;
    }
}
