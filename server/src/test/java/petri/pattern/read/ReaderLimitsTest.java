package petri.pattern.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static petri.pattern.read.LineReader.MAX_LINE_CHARACTERS;
import static petri.pattern.read.ReadLimits.MAX_FILE_BYTES;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.FullOnly;
import petri.error.InvalidInputException;
import petri.life.TiledCells;
import petri.pattern.Notation;
import petri.pattern.Samples;

/** Reads the largest and the most hostile files in a JVM with a 128 MB heap. */
class ReaderLimitsTest {
    private static final int MAX_CELLS = ReadLimits.LIST.cells();

    @Test
    @FullOnly
    void filesAtAndPastTheLimitsNeedNoLargeHeap(@TempDir Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process reader = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-XX:+UseSerialGC",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ReaderLimitsTest.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(reader.waitFor(3, TimeUnit.MINUTES)).isTrue();
            assertThat(reader.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            reader.destroyForcibly();
        }
    }

    public static void main(String[] args) {
        assertThat(Samples.read(MAX_CELLS + "o!").cells().size()).isEqualTo(MAX_CELLS);
        assertThat(Samples.read("o2000b2000$".repeat(MAX_CELLS / 2)).height()).isEqualTo(999_998_001);
        assertThat(Samples.read("o2147483645bo!").width()).isEqualTo(Integer.MAX_VALUE);
        assertThat(Samples.read("3o!" + " ".repeat(MAX_LINE_CHARACTERS - 3)).width())
                .isEqualTo(3);
        assertThat(Samples.read("O" + "\n".repeat(MAX_LINE_CHARACTERS - 2) + "O")
                        .height())
                .isEqualTo(MAX_LINE_CHARACTERS - 1);
        assertThat(Samples.read(tower("*$", 30, "%1$d %2$d 0 0 0") + "31 28 0 0 28")
                        .width())
                .isEqualTo((1 << 30) + 1);

        refused("3o!" + "\n".repeat(MAX_FILE_BYTES - 2), "20 MiB");
        refused("3o!" + " ".repeat(MAX_LINE_CHARACTERS - 2), "a line of more than 8 MiB");
        refused(MAX_CELLS + "o$o!", "too many cells");
        refused("2000000000o!", "too many cells");
        refused("OO\n".repeat(MAX_LINE_CHARACTERS / 3), "too many cells");
        refused("#Life 1.05\n" + "*".repeat(MAX_LINE_CHARACTERS - 11), "too many cells");
        refused("xp2_" + "v".repeat(MAX_LINE_CHARACTERS - 4), "too many cells");
        refused(tower("*$", 62, "%1$d %2$d %2$d %2$d %2$d"), "too many cells");
        refused(tower("$", 62, "%1$d %2$d %2$d %2$d %2$d"), "no live cells");
        refused("[M2]\n" + "*\n".repeat(MAX_LINE_CHARACTERS / 2 - 3), "too many nodes");
        refused("x = " + "1".repeat(MAX_LINE_CHARACTERS - 4), "no live cells");
        refused("x = 1, y = 1, rule = " + "3".repeat(MAX_LINE_CHARACTERS - 21), "not supported");
        refused("#CXRLE " + "Pos=1,1x".repeat(MAX_LINE_CHARACTERS / 8 - 1), "No pattern");
        refused("a" + " ".repeat(MAX_LINE_CHARACTERS - 3) + "<a", "No pattern");

        assertThat(tiles(("2ob".repeat(20) + "$\n").repeat(270_000)).population())
                .isEqualTo(10_800_000);
        assertThat(tiles(tower("********$".repeat(8), 12, "%1$d %2$d %2$d %2$d %2$d"))
                        .population())
                .isEqualTo(4096 * 4096);
        assertThatThrownBy(() -> tiles("o2000b2000$".repeat(MAX_CELLS / 2))).hasMessageContaining("tiles of 64x64");
        assertThatThrownBy(() -> tiles(Notation.COLOUR_KEY + "\n" + "x64$".repeat(MAX_CELLS) + "生"))
                .hasMessageContaining("tiles of 64x64");
        assertThatThrownBy(() -> tiles("2000000000o!")).hasMessageContaining("too many cells");
        assertThatThrownBy(() -> tiles(tower("*$", 62, "%1$d %2$d %2$d %2$d %2$d")))
                .hasMessageContaining("too many cells");

        byte[] member = Samples.gzip(new byte[1 << 20]);
        assertThatThrownBy(() -> PatternReader.read(repeated(member, 4000))).hasMessageContaining("20 MiB");
        assertThatThrownBy(() -> PatternReader.read(repeated(Samples.gzip(new byte[0]), 400_000)))
                .isInstanceOf(InvalidInputException.class);
    }

    private static TiledCells tiles(String text) {
        return Samples.readTiles(text.getBytes(UTF_8)).cells();
    }

    /** A macrocell tree with one node on each level, where {@code node} formats the level and the node below. */
    private static String tower(String leaf, int top, String node) {
        StringBuilder tree = new StringBuilder("[M2]\n" + leaf + "\n");
        for (int level = 4; level <= top; level++) {
            tree.append(String.format(Locale.ROOT, node, level, level - 3)).append('\n');
        }
        return tree.toString();
    }

    private static byte[] repeated(byte[] part, int times) {
        ByteBuffer whole = ByteBuffer.allocate(part.length * times);
        while (whole.hasRemaining()) {
            whole.put(part);
        }
        return whole.array();
    }

    private static void refused(String text, String cause) {
        assertThatThrownBy(() -> Samples.read(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }
}
