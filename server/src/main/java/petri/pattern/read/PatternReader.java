package petri.pattern.read;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.TiledCells;
import petri.pattern.Pattern;

/**
 * Reads a pattern file of any format, as people really save and paste them. The content decides the format.
 *
 * <p>A file is given as a supplier of streams, because it is read several times and never held as text. Each method
 * throws an {@link InvalidInputException} with the cause and, where there is one, the line.
 */
public final class PatternReader {
    /** A pattern whose cells are in {@code macrocell} instead, if it has one. */
    public record Unexpanded(
            Pattern<TiledCells> pattern, @Nullable Macrocell macrocell) {}

    private PatternReader() {}

    public static Pattern<CellList> read(byte[] file) {
        return readList(() -> new ByteArrayInputStream(file), ReadLimits.LIST);
    }

    /** Memory grows with the number of live cells. */
    public static Pattern<CellList> readList(Supplier<InputStream> file, ReadLimits limits) {
        return read(file, limits, new ListCellStore());
    }

    /** Memory grows with the number of tiles that hold a live cell. */
    public static Pattern<TiledCells> readTiles(Supplier<InputStream> file, ReadLimits limits) {
        return read(file, limits, new TileCellStore(limits.tileBytes()));
    }

    /** The same, but a macrocell on the plane stays a tree, to which the limits on cells do not apply. */
    public static Unexpanded readUnexpanded(Supplier<InputStream> file, ReadLimits limits) {
        TileCellStore store = new TileCellStore(limits.tileBytes());
        PatternBuilder builder = new PatternBuilder(new CellCollector(store, limits.cells()), true);
        return new Unexpanded(read(file, limits, store, builder), builder.keptTree());
    }

    private static <C extends Cells> Pattern<C> read(
            Supplier<InputStream> file, ReadLimits limits, CellStore<C> store) {
        return read(file, limits, store, new PatternBuilder(new CellCollector(store, limits.cells()), false));
    }

    private static <C extends Cells> Pattern<C> read(
            Supplier<InputStream> file, ReadLimits limits, CellStore<C> store, PatternBuilder builder) {
        FileText text = FileText.decode(FileBytes.check(file, limits.fileBytes()));
        Format.Start start = Format.detect(text)
                .orElseThrow(
                        () -> new InvalidInputException(
                                "No pattern found: Petri reads RLE, plaintext, Life 1.05, Life 1.06, macrocell, MCell and apgcodes"));
        SkippedLines skipped = new SkippedLines(start, builder);
        Lines lines = new Lines(text, skipped);
        try (lines) {
            while (lines.next() && lines.offset() < start.offset()) {
                skipped.opening(lines);
            }
            start.format().read(lines, builder);
            skipped.finish();
        } catch (InvalidInputException refusal) {
            String message = "Line " + lines.number() + ": " + refusal.getMessage();
            throw refusal instanceof PatternTooLargeException
                    ? new PatternTooLargeException(message)
                    : new InvalidInputException(message);
        }
        return builder.finish(store.finish(builder.notation().isColoured()));
    }
}
