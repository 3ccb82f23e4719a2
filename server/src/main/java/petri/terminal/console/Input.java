package petri.terminal.console;

/** What wakes the client up. */
public sealed interface Input {
    /** A printable key is named by its character, and any other by a word such as {@code Enter}. */
    record Key(String name) implements Input {
        static final Key UNKNOWN = new Key("Unknown");

        public boolean is(String other) {
            return name.equals(other);
        }

        /** A line of text after this key has been typed at its end. */
        public String typedInto(String line, int maxLength) {
            if (is("Backspace")) {
                return line.isEmpty() ? line : line.substring(0, line.offsetByCodePoints(line.length(), -1));
            }
            return name.codePointCount(0, name.length()) == 1 && line.length() < maxLength ? line + name : line;
        }
    }

    /** The left button, counted from 0 at the top left. */
    record Click(int column, int row) implements Input {}

    /** Ends play with this exit status. */
    record Quit(int status) implements Input {
        static final Quit WILLINGLY = new Quit(0);
    }

    enum Signal implements Input {
        /** What the screen should show has changed. */
        REDRAW,
        /** What the screen does show is no longer known. */
        REPAINT
    }
}
