package petri.pattern.read;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/** Splits text at line ends of any kind, turns each kind of space into a plain one, and drops invisible characters. */
final class LineReader implements AutoCloseable {
    /** The formats' readers make a few copies of a line, so this bounds their memory. */
    static final int MAX_LINE_CHARACTERS = 8 << 20;

    private static final char DOS_END_OF_FILE = 0x1A;
    private static final String OTHER_LINE_ENDS = "\u000b\u0085\u2028\u2029";

    private final Reader in;
    private final char[] buffer = new char[8192];
    private int position;
    private int end;
    /** Empty lines that have been read and not yet returned. */
    private int emptyLines;

    LineReader(Reader in) {
        this.in = in;
    }

    /** The next line without its line end, or null after the last. */
    @Nullable
    String next() {
        if (emptyLines > 0) {
            emptyLines--;
            return "";
        }
        StringBuilder line = new StringBuilder();
        while (peek() >= 0) {
            int plain = position;
            while (position < end && buffer[position] >= ' ' && buffer[position] <= '~') {
                position++;
            }
            line.append(buffer, plain, position - plain);
            if (line.length() > MAX_LINE_CHARACTERS) {
                throw new InvalidInputException("The file has a line of more than " + (MAX_LINE_CHARACTERS >> 20)
                        + " MiB: save it with line ends");
            }
            if (position < end && readSpecial(buffer[position++], line)) {
                return line.toString();
            }
        }
        return line.isEmpty() ? null : line.toString();
    }

    @Override
    public void close() {
        try {
            in.close();
        } catch (IOException damaged) {
            throw FileBytes.damagedGzip();
        }
    }

    /** Takes a character that is not printable ASCII, and returns whether it ends the line. */
    private boolean readSpecial(char c, StringBuilder line) {
        if (c == '\n' || OTHER_LINE_ENDS.indexOf(c) >= 0) {
            return true;
        }
        if (c == '\r') {
            readCarriageReturns();
            return true;
        }
        if (c == 0 || c == DOS_END_OF_FILE) {
            readPadding(c, line);
        } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
            line.append(' ');
        } else if (Character.getType(c) != Character.FORMAT) {
            line.append(c);
        }
        return false;
    }

    /** CR CR LF is one line end: it is what a second conversion to Windows line ends leaves. */
    private void readCarriageReturns() {
        int further = 0;
        for (; peek() == '\r'; position++) {
            further++;
        }
        if (peek() == '\n') {
            position++;
            further = Math.max(0, further - 1);
        }
        emptyLines = further;
    }

    /** NUL and the DOS end mark may pad the end of a file. Anywhere else, a NUL means that the file is not text. */
    private void readPadding(char first, StringBuilder line) {
        boolean hasNul = first == 0;
        for (; peek() == 0 || peek() == DOS_END_OF_FILE; position++) {
            hasNul |= peek() == 0;
        }
        if (peek() < 0) {
            return;
        }
        if (hasNul) {
            throw new InvalidInputException("The file holds binary data, not a pattern in plain text");
        }
        line.append(DOS_END_OF_FILE);
    }

    /** The next character, or -1 at the end. */
    private int peek() {
        if (position == end) {
            position = 0;
            try {
                end = Math.max(0, in.read(buffer));
            } catch (IOException | StackOverflowError damaged) {
                throw FileBytes.damagedGzip();
            }
        }
        return position < end ? buffer[position] : -1;
    }
}
