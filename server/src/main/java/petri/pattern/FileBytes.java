package petri.pattern;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import java.util.zip.GZIPInputStream;
import petri.error.InvalidInputException;

/** A file's bytes, unzipped if it is a gzip file. They can be read any number of times. */
final class FileBytes {
    private static final String GZIP = "\u001f\u008b";
    private static final int SNIFFED_BYTES = 256;
    private static final int BUFFER_BYTES = 8192;

    private final Supplier<InputStream> file;
    private final boolean zipped;

    private FileBytes(Supplier<InputStream> file, boolean zipped) {
        this.file = file;
        this.zipped = zipped;
    }

    /** Refuses a file that is too large, before or after unzipping, or that cannot be unzipped. */
    static FileBytes check(Supplier<InputStream> file, int maxBytes) {
        try {
            FileBytes plain = new FileBytes(file, false).checkSize(maxBytes);
            return plain.start().startsWith(GZIP) ? new FileBytes(file, true).checkSize(maxBytes) : plain;
        } catch (IOException | StackOverflowError damaged) {
            // The JDK recurses once for each empty member of a gzip file.
            throw damagedGzip();
        }
    }

    static InvalidInputException damagedGzip() {
        return new InvalidInputException("The gzip file is damaged or cut short");
    }

    InputStream open() throws IOException {
        if (!zipped) {
            return file.get();
        }
        // GZIPInputStream looks for a further member only if its source says that bytes are available.
        InputStream source = new FilterInputStream(file.get()) {
            @Override
            public int available() {
                return 1;
            }
        };
        return new GZIPInputStream(source, BUFFER_BYTES);
    }

    /** The first bytes, with one character for each. */
    String start() throws IOException {
        try (InputStream in = open()) {
            return new String(in.readNBytes(SNIFFED_BYTES), ISO_8859_1);
        }
    }

    private FileBytes checkSize(int maxBytes) throws IOException {
        try (InputStream in = open()) {
            byte[] buffer = new byte[BUFFER_BYTES];
            for (int size = 0, count; (count = in.read(buffer)) >= 0; ) {
                size += count;
                if (size > maxBytes) {
                    throw new PatternTooLargeException(
                            "The file is too large: the limit is " + (maxBytes >> 20) + " MiB after unzipping");
                }
            }
        }
        return this;
    }
}
