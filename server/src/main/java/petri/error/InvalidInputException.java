package petri.error;

/** Input that Petri cannot use. The message names the cause, in words meant for whoever gave it. */
public class InvalidInputException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int QUOTED_CHARACTERS = 40;

    public InvalidInputException(String message) {
        super(message);
    }

    /** The message, which is never null. */
    public String reason() {
        return String.valueOf(getMessage());
    }

    /** The start of a user's text, safe to repeat in a message that may reach a terminal or a log. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().limit(QUOTED_CHARACTERS).forEach(c -> quoted.appendCodePoint(isPrintable(c) ? c : '?'));
        boolean cut = text.codePointCount(0, text.length()) > QUOTED_CHARACTERS;
        return quoted.append(cut ? "...\"" : "\"").toString();
    }

    /** False for whatever could break a line, drive a terminal or reorder the text around it. */
    public static boolean isPrintable(int codePoint) {
        int type = Character.getType(codePoint);
        boolean reorders = (codePoint >= 0x202A && codePoint <= 0x202E) || (codePoint >= 0x2066 && codePoint <= 0x2069);
        return !reorders
                && type != Character.CONTROL
                && type != Character.SURROGATE
                && type != Character.LINE_SEPARATOR
                && type != Character.PARAGRAPH_SEPARATOR;
    }
}
