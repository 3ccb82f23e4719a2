package petri.pattern;

/** What an exported file says of itself when a new room could not be made the same from it. */
public final class ExportWarnings {
    /** The cause follows. */
    public static final String TOO_LARGE = "This file is too large to open in a Petri room: ";

    public static final String NO_DYING = "Plaintext has no dying cells, so they are left out: export RLE to keep them";

    private ExportWarnings() {}

    /** Whether a comment is one of these warnings, which hold for one file and not for what is made of it. */
    static boolean isWarning(String comment) {
        return comment.startsWith(TOO_LARGE) || comment.equals(NO_DYING);
    }
}
