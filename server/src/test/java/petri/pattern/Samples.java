package petri.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.Colours;
import petri.life.Soups;
import petri.life.TiledCells;
import petri.life.World;
import petri.pattern.read.PatternReader;
import petri.pattern.read.ReadLimits;
import petri.pattern.write.PlaintextWriter;
import petri.pattern.write.RleWriter;

/** The sample files, and short ways to read and write patterns. */
public final class Samples {
    public static final CellList GLIDER = CellList.of(1, 0, 2, 1, 0, 2, 1, 2, 2, 2);

    private Samples() {}

    public static Path folder(String name) {
        try {
            return Path.of(requireNonNull(Samples.class.getResource(name)).toURI());
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public static byte[] file(String name) {
        try {
            return Files.readAllBytes(folder("files").resolve(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The right answer for each file, by its name. */
    public static Set<Map.Entry<String, JsonNode>> expected() throws IOException {
        return new ObjectMapper().readTree(file("expected.json")).properties();
    }

    public static Pattern<CellList> read(String text) {
        return PatternReader.read(text.getBytes(UTF_8));
    }

    public static TiledCells tiled(Cells cells) {
        TiledCells.Builder tiles = new TiledCells.Builder();
        cells.forEach(tiles::add);
        return tiles.build(false);
    }

    public static Pattern<TiledCells> readTiles(byte[] file) {
        return PatternReader.readTiles(() -> new ByteArrayInputStream(file), ReadLimits.forRooms(World.MAX_TILES));
    }

    public static String rle(Board board, @Nullable String name, boolean colours) {
        return rle(board, colours, Caption.named(name));
    }

    public static String rle(Board board, boolean colours, Caption caption) {
        return written(out -> RleWriter.write(board, caption, null, colours, out));
    }

    public static String plaintext(Board board, @Nullable String name) {
        return plaintextWith(board, Caption.named(name));
    }

    public static String plaintextWith(Board board, Caption caption) {
        return written(out -> PlaintextWriter.write(board, caption, null, out));
    }

    /** A board with the cells on it, where colour 0 becomes 1. */
    public static Board board(World world, Cells cells) {
        Board board = new Board(world);
        cells.forEach((x, y, colour) -> board.set(x, y, Cell.orColour(colour, 1)));
        return board;
    }

    public static Board anyBoard(Random random) {
        return anyBoard(Soups.anyWorld(random), random);
    }

    public static Board anyBoard(World world, Random random) {
        Board board = new Board(world);
        board.set(random.nextInt(3), random.nextInt(3), Colours.NEUTRAL);
        for (int patches = random.nextInt(4); patches > 0; patches--) {
            Soups.sprinkle(world, Soups.nearSeam(random), 1 + random.nextInt(Colours.NEUTRAL), random, board::set);
        }
        return board;
    }

    /** The cells without their colours. */
    public static CellList plain(Cells cells) {
        return CellList.copyOf(visitor -> cells.forEach((x, y, colour) -> visitor.visit(x, y, 0)));
    }

    /** The cells with their bounding box at 0,0. */
    public static CellList shape(Cells cells) {
        return CellList.copyOf(cells).oriented(false, 0);
    }

    public static byte[] gzip(byte[] bytes) {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return zipped.toByteArray();
    }

    private interface Writing {
        void to(Appendable out) throws IOException;
    }

    private static String written(Writing writing) {
        StringBuilder text = new StringBuilder();
        try {
            writing.to(text);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return text.toString();
    }
}
