package petri.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.function.Supplier;
import petri.error.InvalidInputException;
import petri.life.TiledCells;
import petri.pattern.Pattern;
import petri.pattern.read.PatternReader;
import petri.pattern.read.ReadLimits;

/** Reads a pattern file that was named on the command line. */
final class PatternFile {
    private PatternFile() {}

    /** The name {@code -} stands for {@code in}. */
    static Pattern<TiledCells> read(String file, InputStream in, ReadLimits limits) {
        Pattern<TiledCells> pattern = PatternReader.readTiles(open(file, in, limits), limits);
        reportOmission(pattern);
        return pattern;
    }

    /** The same, but a macrocell on the plane stays a tree. */
    static PatternReader.Unexpanded readUnexpanded(String file, InputStream in, ReadLimits limits) {
        PatternReader.Unexpanded read = PatternReader.readUnexpanded(open(file, in, limits), limits);
        reportOmission(read.pattern());
        return read;
    }

    private static void reportOmission(Pattern<?> pattern) {
        if (pattern.omission() != null) {
            System.err.println("petri: " + pattern.omission());
        }
    }

    private static Supplier<InputStream> open(String file, InputStream in, ReadLimits limits) {
        try (InputStream source = file.equals("-") ? in : Files.newInputStream(Path.of(file))) {
            byte[] bytes = source.readNBytes(limits.fileBytes() + 1);
            return () -> new ByteArrayInputStream(bytes);
        } catch (NoSuchFileException | InvalidPathException missing) {
            throw unreadable(file, "there is no such file");
        } catch (AccessDeniedException denied) {
            throw unreadable(file, "permission denied");
        } catch (IOException failure) {
            throw unreadable(
                    file, Files.isDirectory(Path.of(file)) ? "it is a folder" : "the system reported an error");
        }
    }

    private static InvalidInputException unreadable(String file, String cause) {
        StringBuilder name = new StringBuilder();
        file.codePoints().forEach(c -> name.appendCodePoint(InvalidInputException.isPrintable(c) ? c : '?'));
        return new InvalidInputException("Cannot read " + name + ": " + cause);
    }
}
