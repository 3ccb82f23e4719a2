package petri.pattern.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import petri.error.InvalidInputException;
import petri.pattern.Regex;

/** Finds the one pattern in a zip archive, beside any scripts, rule tables and notes. */
final class ZipArchive {
    static final String SIGNATURE = "PK\u0003\u0004";

    private static final int MAX_ENTRIES = 1000;
    private static final Regex PATTERN = new Regex("(?is).*\\.(?:rle|mc|mcl|lif|life|l|cells)(?:\\.gz)?");
    /** These count only in an archive that has no file with a pattern's ending. */
    private static final Regex MAYBE_PATTERN =
            new Regex("(?is)(?!.*readme|.*licen[cs]e).*(?:\\.txt|\\.gz|(?:^|/)[^./]++)");
    /** What macOS adds to an archive. */
    private static final Regex HIDDEN = new Regex("(?:^|/)(?:\\.[^./]|__MACOSX/)");

    private static final Regex OFFICE = new Regex("\\[Content_Types]\\.xml|mimetype");

    private record Entry(int index, String name) {}

    private ZipArchive() {}

    /** The pattern's bytes. All the entries together may take {@code maxBytes}, since each pass unpacks them again. */
    static FileBytes.Source patternIn(FileBytes.Source archive, int maxBytes) throws IOException {
        List<Entry> files = list(archive, maxBytes);
        if (!named(files, OFFICE).isEmpty()) {
            throw new InvalidInputException("The file is an office document, not a pattern in plain text");
        }
        List<Entry> patterns = named(files, PATTERN).isEmpty() ? named(files, MAYBE_PATTERN) : named(files, PATTERN);
        if (patterns.isEmpty()) {
            throw new InvalidInputException("The zip archive holds no pattern file, and Petri runs no scripts");
        }
        if (patterns.size() > 1) {
            throw new InvalidInputException("The zip archive holds " + patterns.size() + " pattern files, such as "
                    + InvalidInputException.quote(patterns.get(0).name()) + " and "
                    + InvalidInputException.quote(patterns.get(1).name()) + ": unpack it and open one");
        }
        int index = patterns.get(0).index();
        return () -> open(archive, index);
    }

    private static List<Entry> list(FileBytes.Source archive, int maxBytes) throws IOException {
        List<Entry> files = new ArrayList<>();
        try (ZipInputStream zip = open(archive)) {
            int size = 0;
            int index = 0;
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; index++) {
                if (index == MAX_ENTRIES) {
                    throw new InvalidInputException(
                            "The zip archive holds more than " + MAX_ENTRIES + " files: unpack it and open one");
                }
                size = FileBytes.count(zip, size, maxBytes);
                if (!entry.isDirectory() && !HIDDEN.occursIn(entry.getName())) {
                    files.add(new Entry(index, entry.getName()));
                }
            }
        } catch (IllegalArgumentException malformedName) {
            throw new IOException(malformedName);
        }
        return files;
    }

    private static List<Entry> named(List<Entry> files, Regex names) {
        return files.stream().filter(file -> names.matches(file.name())).toList();
    }

    private static InputStream open(FileBytes.Source archive, int index) throws IOException {
        ZipInputStream zip = open(archive);
        for (int passed = 0; passed <= index; passed++) {
            zip.getNextEntry();
        }
        return zip;
    }

    /** An old archive does not say how its names are encoded, and Latin-1 takes any bytes. */
    private static ZipInputStream open(FileBytes.Source archive) throws IOException {
        return new ZipInputStream(archive.open(), ISO_8859_1);
    }
}
