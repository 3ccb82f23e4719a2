package petri.pattern;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import petri.error.InvalidInputException;

/** Turns a file's bytes, however they were zipped and encoded, into text with plain spaces and line feeds. */
final class FileText {
    private static final String GZIP = "\u001f\u008b";
    private static final char DOS_END_OF_FILE = 0x1A;
    private static final int SNIFFED_BYTES = 256;
    /** What people drop by mistake, by its first bytes. */
    private static final Map<String, String> OTHER_FILES = Map.of(
            "\u0089PNG", "an image",
            "\u00ff\u00d8\u00ff", "an image",
            "GIF87a", "an image",
            "GIF89a", "an image",
            "%PDF", "a PDF document",
            "{\\rtf", "rich text",
            "PK\u0003\u0004", "a zip archive or an office document");

    private FileText() {}

    static String decode(byte[] file) {
        byte[] bytes = start(checkSize(file)).startsWith(GZIP) ? checkSize(unzip(file)) : file;
        String start = start(bytes);
        OTHER_FILES.forEach((signature, kind) -> {
            if (start.startsWith(signature)) {
                throw new InvalidInputException("The file is " + kind + ", not a pattern in plain text");
            }
        });
        return tidy(characters(bytes, start));
    }

    private static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SNIFFED_BYTES), ISO_8859_1);
    }

    private static byte[] checkSize(byte[] bytes) {
        if (bytes.length > PatternReader.MAX_BYTES) {
            throw new InvalidInputException(
                    "The file is too large: the limit is " + (PatternReader.MAX_BYTES >> 20) + " MiB after unzipping");
        }
        return bytes;
    }

    private static byte[] unzip(byte[] zipped) {
        // The JDK recurses once for each empty member of a gzip file.
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(zipped))) {
            return in.readNBytes(PatternReader.MAX_BYTES + 1);
        } catch (IOException | StackOverflowError damaged) {
            throw new InvalidInputException("The gzip file is damaged or cut short");
        }
    }

    private static String characters(byte[] bytes, String start) {
        if (start.startsWith("\u00ff\u00fe\0\0") || start.startsWith("\0\0\u00fe\u00ff")) {
            return new String(bytes, Charset.forName("UTF-32"));
        }
        if (start.startsWith("\u00ff\u00fe") || isMostlyZero(start, 1)) {
            return new String(bytes, UTF_16LE);
        }
        if (start.startsWith("\u00fe\u00ff") || isMostlyZero(start, 0)) {
            return new String(bytes, UTF_16BE);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            boolean marked = start.startsWith("\u00ef\u00bb\u00bf");
            return new String(bytes, marked ? UTF_8 : Charset.forName("windows-1252"));
        }
    }

    /** UTF-16 without a byte-order mark shows in the zero half of each ASCII character. */
    private static boolean isMostlyZero(String start, int half) {
        int excess = 0;
        for (int i = 0; i + 1 < start.length(); i += 2) {
            excess += (start.charAt(i + half) == 0 ? 1 : 0) - (start.charAt(i + 1 - half) == 0 ? 1 : 0);
        }
        return excess > start.length() / 4;
    }

    private static String tidy(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == 0 || text.charAt(end - 1) == DOS_END_OF_FILE)) {
            end--;
        }
        StringBuilder tidy = new StringBuilder(end);
        for (int i = 0; i < end; i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c <= '~') {
                tidy.append(c);
            } else if (c == 0) {
                throw new InvalidInputException("The file holds binary data, not a pattern in plain text");
            } else if (c == '\r') {
                // CR CR LF is what a second conversion to Windows line ends leaves.
                if (!text.startsWith("\n", i + 1) && !text.startsWith("\r\n", i + 1)) {
                    tidy.append('\n');
                }
            } else if ("\n\u000b\u0085\u2028\u2029".indexOf(c) >= 0) {
                tidy.append('\n');
            } else if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                tidy.append(' ');
            } else if (Character.getType(c) != Character.FORMAT) {
                tidy.append(c);
            }
        }
        return tidy.toString();
    }
}
