package petri.pattern;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/** Gathers a {@link Caption} from a file's comment lines, up to a limit on its size. */
public final class CaptionBuilder {
    /** Holds the longest comments in Golly's collection. */
    public static final int MAX_CHARACTERS = 100_000;

    static final String CUT = "[The rest of the comments is left out]";

    private static final int NAME_CHARACTERS = 100;
    /** A longer comment is broken into lines, since Golly would read the end of a very long one as cells. */
    private static final int LINE_CHARACTERS = 1000;
    /** The mark before a comment and the line end after it. */
    private static final int LINE_OVERHEAD = 4;

    private static final Regex NAME = new Regex("(?s)(?:#N |[!#](?:D )? ?(?i:name) ?:)(.*)");
    private static final Regex AUTHOR = new Regex("(?s)(?:#O |[!#](?:D )? ?(?i:author) ?:)(.*)");
    private static final Regex MARK = new Regex("#[CcDNO](?: |$)|#[CD](?=\\p{Lu}\\p{Ll})|[#!] ?");
    /** Lines for programs, such as a generation count. */
    private static final Regex FIELD = new Regex("#CXRLE.*|#Life 1.*|#(?![CD]\\b)[A-Z]++[-+\\d ^,]*+");

    private final List<String> comments = new ArrayList<>();
    private @Nullable String name;
    private @Nullable String author;
    private int size;

    /** A name as one short line, or null if nothing is left of it. */
    static @Nullable String name(String text) {
        return orNull(printable(text.strip(), NAME_CHARACTERS));
    }

    /** The start of a text, with a space for each character that could leave its line. */
    static String printable(String text, int maxCharacters) {
        StringBuilder line = new StringBuilder();
        text.codePoints()
                .limit(maxCharacters)
                .forEach(c -> line.appendCodePoint(InvalidInputException.isPrintable(c) ? c : ' '));
        return line.toString();
    }

    /** Whether a line with its comment mark gives a name or an author. */
    public static boolean isCredit(String line) {
        return NAME.matches(line) || AUTHOR.matches(line);
    }

    /** Takes a line with or without its comment mark. */
    public void add(String line) {
        Matcher named = NAME.matcher(line);
        Matcher signed = AUTHOR.matcher(line);
        Matcher mark = MARK.matcher(line);
        if (name == null && named.matches()) {
            name = name(named.group(1));
        } else if (author == null && signed.matches()) {
            author = orNull(printable(signed.group(1), LINE_CHARACTERS));
        } else if (!FIELD.matches(line)) {
            addComment(mark.lookingAt() ? line.substring(mark.end()) : line);
        }
    }

    public boolean hasName() {
        return name != null;
    }

    public Caption build() {
        int end = comments.size();
        while (end > 0 && comments.get(end - 1).isEmpty()) {
            end--;
        }
        return new Caption(name, author, comments.subList(0, end));
    }

    private void addComment(String text) {
        int start = 0;
        while (size <= MAX_CHARACTERS) {
            String piece = printable(text.substring(start), LINE_CHARACTERS);
            start += piece.length();
            size += piece.length() + LINE_OVERHEAD;
            if (!isPetrisOwn(piece) && !(comments.isEmpty() && piece.isBlank())) {
                comments.add(size > MAX_CHARACTERS ? CUT : piece.stripTrailing());
            }
            if (start == text.length()) {
                return;
            }
        }
    }

    /** An export writes these anew where they apply. */
    private static boolean isPetrisOwn(String comment) {
        return ExportWarnings.isWarning(comment) || ("#C " + comment).startsWith(Notation.COLOUR_KEY);
    }

    private static @Nullable String orNull(String text) {
        return text.isBlank() ? null : text.strip();
    }
}
