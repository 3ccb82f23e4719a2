package petri.terminal;

import java.util.regex.Pattern;

/** The server's refusals, as a player should read them. */
final class ServerText {
    private static final Pattern FLAG = Pattern.compile("\\s*\\(--[a-z][^)]*\\)");

    private ServerText() {}

    /** A refusal names its limit's flag in brackets, which is of use only to the server's operator. */
    static String withoutFlags(String refusal) {
        return FLAG.matcher(refusal).replaceAll("");
    }
}
