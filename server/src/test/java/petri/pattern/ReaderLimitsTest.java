package petri.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static petri.pattern.PatternReader.MAX_BYTES;
import static petri.pattern.PatternReader.MAX_CELLS;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.error.InvalidInputException;

/** Reads the largest and the most hostile files in a JVM with a 256 MB heap. */
class ReaderLimitsTest {
    @Test
    void filesAtAndPastTheLimitsNeedNoLargeHeap(@TempDir Path folder) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        Process reader = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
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
        assertThat(Samples.read("3o!" + " ".repeat(MAX_BYTES - 3)).width()).isEqualTo(3);
        assertThat(Samples.read("O" + "\n".repeat(MAX_BYTES - 2) + "O").height())
                .isEqualTo(MAX_BYTES - 1);
        assertThat(Samples.read(tower("*$", 30, "%1$d %2$d 0 0 0") + "31 28 0 0 28")
                        .width())
                .isEqualTo((1 << 30) + 1);

        refused("3o!" + " ".repeat(MAX_BYTES - 2), "8 MiB");
        refused(MAX_CELLS + "o$o!", "too many cells");
        refused("2000000000o!", "too many cells");
        refused("OO\n".repeat(MAX_BYTES / 3), "too many cells");
        refused("#Life 1.05\n" + "*".repeat(MAX_BYTES - 11), "too many cells");
        refused("xp2_" + "v".repeat(MAX_BYTES - 4), "too many cells");
        refused(tower("*$", 62, "%1$d %2$d %2$d %2$d %2$d"), "too many cells");
        refused(tower("$", 62, "%1$d %2$d %2$d %2$d %2$d"), "no live cells");
        refused("[M2]\n" + "*\n".repeat(MAX_BYTES / 2 - 3), "too many nodes");
        refused("x = " + "1".repeat(MAX_BYTES - 4), "no live cells");
        refused("x = 1, y = 1, rule = " + "3".repeat(MAX_BYTES - 21), "not supported");
        refused("#CXRLE " + "Pos=1,1x".repeat(MAX_BYTES / 8 - 1), "No pattern");
        refused("a" + " ".repeat(MAX_BYTES - 3) + "<a", "No pattern");

        byte[] member = Samples.gzip(new byte[1 << 20]);
        assertThatThrownBy(() -> PatternReader.read(repeated(member, 4000))).hasMessageContaining("8 MiB");
        assertThatThrownBy(() -> PatternReader.read(repeated(Samples.gzip(new byte[0]), 400_000)))
                .isInstanceOf(InvalidInputException.class);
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
