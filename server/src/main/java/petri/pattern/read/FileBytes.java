package petri.pattern.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import petri.error.InvalidInputException;

/** A pattern's bytes, out of any zip archive and gzip file around them. They can be read any number of times. */
final class FileBytes {
    private static final String GZIP = "\u001f\u008b";
    private static final int SNIFFED_BYTES = 256;
    private static final int BUFFER_BYTES = 8192;

    @FunctionalInterface
    interface Source {
        InputStream open() throws IOException;
    }

    private final Source source;
    private final String start;

    /** Reads to the end, so that no later pass meets damage or too many bytes. */
    private FileBytes(Source source, int maxBytes) throws IOException {
        this.source = source;
        try (InputStream in = source.open()) {
            start = new String(in.readNBytes(SNIFFED_BYTES), ISO_8859_1);
            count(in, start.length(), maxBytes);
        }
    }

    /** Refuses a file that is too large, before or after unzipping, or that cannot be unzipped. */
    static FileBytes check(Supplier<InputStream> file, int maxBytes) {
        try {
            return new FileBytes(file::get, maxBytes).outOfZip(maxBytes).outOfGzip(maxBytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Reads a stream to its end, and adds its bytes to those counted before. */
    static int count(InputStream in, int before, int maxBytes) throws IOException {
        byte[] buffer = new byte[BUFFER_BYTES];
        int size = before;
        for (int read = 0; read >= 0; read = in.read(buffer)) {
            size += read;
            if (size > maxBytes) {
                throw new PatternTooLargeException(
                        "The file is too large: the limit is " + (maxBytes >> 20) + " MiB after unzipping");
            }
        }
        return size;
    }

    static InvalidInputException damagedGzip() {
        return new InvalidInputException("The gzip file is damaged or cut short");
    }

    InputStream open() throws IOException {
        return source.open();
    }

    /** The first bytes, with one character for each. */
    String start() {
        return start;
    }

    private FileBytes outOfZip(int maxBytes) {
        try {
            return start.startsWith(ZipArchive.SIGNATURE)
                    ? new FileBytes(ZipArchive.patternIn(source, maxBytes), maxBytes)
                    : this;
        } catch (IOException damaged) {
            throw new InvalidInputException("The zip archive is damaged, cut short or locked with a password");
        }
    }

    private FileBytes outOfGzip(int maxBytes) {
        try {
            return start.startsWith(GZIP) ? new FileBytes(this::openGzip, maxBytes) : this;
        } catch (IOException | StackOverflowError damaged) {
            // The JDK recurses once for each empty member of a gzip file.
            throw damagedGzip();
        }
    }

    private InputStream openGzip() throws IOException {
        // GZIPInputStream looks for a further member only if its source says that bytes are available.
        InputStream members = new FilterInputStream(source.open()) {
            @Override
            public int available() {
                return 1;
            }
        };
        return new GZIPInputStream(members, BUFFER_BYTES);
    }
}
