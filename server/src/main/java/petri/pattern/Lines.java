package petri.pattern;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import petri.error.InvalidInputException;

/**
 * A cursor over a text's lines, without the markup that forums and mail put around them. Only the current line is
 * held, since a file may have millions.
 */
final class Lines {
    /** A tag splits its line in two, so that words before or after it stay apart from the pattern. */
    private static final Regex TAG =
            new Regex("(?i)\\[/?(?:code|quote|pre|tt)(?:[= ][^\\]]{0,80})?]|</?(?:pre|code|br|p|div|tt)\\b[^<>]{0,200}>"
                    + "|(?:```|~~~) ?[a-z]{0,12} *+$|`++|^ *+\"|\" *+$");

    private final String source;
    private final Matcher tag;
    private int position;
    private int lineEnd = -1;
    private int number;
    private int start;
    private int indent;
    private String text = "";

    Lines(String source) {
        this.source = source;
        this.tag = TAG.matcher(source);
    }

    /** Moves to the next line, if there is one. */
    boolean next() {
        while (position < source.length()) {
            boolean whole = position > lineEnd;
            if (whole) {
                int feed = source.indexOf('\n', position);
                lineEnd = feed < 0 ? source.length() : feed;
                number++;
            }
            start = position;
            while (position < lineEnd && (source.charAt(position) == ' ' || source.charAt(position) == '>')) {
                position++;
            }
            indent = position - start;
            boolean tagged = position < lineEnd
                    && !isCommentMark(source.charAt(position))
                    && mayHoldTag()
                    && tag.region(position, lineEnd).find();
            text = source.substring(position, tagged ? tag.start() : lineEnd).stripTrailing();
            position = tagged ? tag.end() : lineEnd + 1;
            if (!text.isEmpty() || (whole && !tagged)) {
                return true;
            }
        }
        return false;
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
     * Passes over prose that follows a pattern. If more of the pattern comes after it, it was no prose but damage.
     *
     * @param expected what belongs on the current line, for the message
     */
    void skipClosingProse(Predicate<String> resemblesData, String expected) {
        int proseNumber = number;
        String prose = text;
        while (nextContent()) {
            if (resemblesData.test(text)) {
                number = proseNumber;
                throw unexpected(prose, expected);
            }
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
        return start;
    }

    /** The whole text, for a reader that must look ahead. */
    String source() {
        return source;
    }

    private static boolean isCommentMark(char first) {
        return first == '#' || first == '!';
    }

    /** Spares nearly every line the regular expression. */
    private boolean mayHoldTag() {
        for (int i = position; i < lineEnd; i++) {
            char c = source.charAt(i);
            if (c == '[' || c == '<' || c == '`' || c == '~' || c == '"') {
                return true;
            }
        }
        return false;
    }
}
