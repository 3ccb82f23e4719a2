package petri.pattern.read;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Map;
import petri.error.InvalidInputException;

/** A file's characters, in whatever encoding it has. They are decoded anew for each pass, so that no copy is held. */
final class FileText {
    /** What people drop by mistake, by its first bytes. */
    private static final Map<String, String> OTHER_FILES = Map.of(
            "\u0089PNG",
            "an image",
            "\u00ff\u00d8\u00ff",
            "an image",
            "GIF87a",
            "an image",
            "GIF89a",
            "an image",
            "%PDF",
            "a PDF document",
            "{\\rtf",
            "rich text",
            ZipArchive.SIGNATURE,
            "an archive inside another");

    @FunctionalInterface
    private interface Source {
        Reader open() throws IOException;
    }

    private final Source source;

    private FileText(Source source) {
        this.source = source;
    }

    /** Refuses a file that is empty or is not text. */
    static FileText decode(FileBytes bytes) {
        try {
            String start = bytes.start();
            OTHER_FILES.forEach((signature, kind) -> {
                if (start.startsWith(signature)) {
                    throw new InvalidInputException("The file is " + kind + ", not a pattern in plain text");
                }
            });
            Charset charset = charset(bytes, start);
            return new FileText(() -> new InputStreamReader(bytes.open(), charset)).checked();
        } catch (IOException damaged) {
            throw FileBytes.damagedGzip();
        }
    }

    LineReader openLines() {
        try {
            return new LineReader(source.open());
        } catch (IOException damaged) {
            throw FileBytes.damagedGzip();
        }
    }

    /** Reads to the end, so that binary data is refused wherever it lies. */
    private FileText checked() {
        String last = "";
        int filledLines = 0;
        try (LineReader lines = openLines()) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                if (!line.isBlank()) {
                    last = line;
                    filledLines++;
                }
            }
        }
        if (filledLines == 0) {
            throw new InvalidInputException("The file is empty");
        }
        return filledLines == 1 ? withLineEnds(last.strip()) : this;
    }

    /** A one-line text box turns line ends into spaces, which would leave an RLE file inside its first comment. */
    private FileText withLineEnds(String line) {
        int header = RleHeader.indexIn(line);
        if (header <= 0) {
            return this;
        }
        String lines = line.substring(0, header).replace(" #", "\n#") + "\n" + line.substring(header);
        return new FileText(() -> new StringReader(lines));
    }

    private static Charset charset(FileBytes bytes, String start) throws IOException {
        if (start.startsWith("\u00ff\u00fe\0\0") || start.startsWith("\0\0\u00fe\u00ff")) {
            return Charset.forName("UTF-32");
        }
        if (start.startsWith("\u00ff\u00fe") || isMostlyZero(start, 1)) {
            return UTF_16LE;
        }
        if (start.startsWith("\u00fe\u00ff") || isMostlyZero(start, 0)) {
            return UTF_16BE;
        }
        return start.startsWith("\u00ef\u00bb\u00bf") || isUtf8(bytes) ? UTF_8 : Charset.forName("windows-1252");
    }

    private static boolean isUtf8(FileBytes bytes) throws IOException {
        try (Reader strict = new InputStreamReader(bytes.open(), UTF_8.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException notUtf8) {
            return false;
        }
    }

    /** In UTF-16, one byte of each ASCII character is zero. {@code half} says which of the two to look at. */
    private static boolean isMostlyZero(String start, int half) {
        int excess = 0;
        for (int i = 0; i + 1 < start.length(); i += 2) {
            excess += (start.charAt(i + half) == 0 ? 1 : 0) - (start.charAt(i + 1 - half) == 0 ? 1 : 0);
        }
        return excess > start.length() / 4;
    }
}
