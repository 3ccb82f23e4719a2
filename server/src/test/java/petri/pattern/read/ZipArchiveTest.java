package petri.pattern.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static petri.pattern.Samples.GLIDER;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import petri.error.InvalidInputException;
import petri.pattern.Samples;

class ZipArchiveTest {
    private static final byte[] RLE = "x = 3, y = 3\nbo$2bo$3o!".getBytes(UTF_8);

    @Test
    void thePatternIsFoundAmongOtherFiles() throws IOException {
        for (List<String> names : List.of(
                List.of("run.lua", "notes.txt", "ships/Glïder.RLE", "__MACOSX/ships/._Glïder.RLE", "My.rule"),
                List.of("README.txt", ".DS_Store", "glider.txt"),
                List.of("ships/glider"))) {
            assertThat(PatternReader.read(zip(names, RLE)).cells()).isEqualTo(GLIDER);
        }
        assertThat(PatternReader.read(zip(List.of("glider.rle.gz"), Samples.gzip(RLE)))
                        .cells())
                .isEqualTo(GLIDER);
    }

    @Test
    void anArchiveWithoutOneClearPatternIsRefusedWithTheCause() throws IOException {
        assertRefused(zip(List.of("a.rle", "b\u001b.mc"), RLE), "2 pattern files, such as \"a.rle\" and \"b?.mc\"");
        assertRefused(zip(List.of("run.lua"), RLE), "no pattern file");
        assertRefused(zip(List.of("[Content_Types].xml", "word/document.xml"), RLE), "office document");
        assertRefused(zip(List.of("inner.rle"), zip(List.of("a.rle"), RLE)), "inside another");
        assertRefused(Arrays.copyOf(zip(List.of("a.rle"), RLE), 45), "damaged");
    }

    @Test
    void theLimitsCountEveryEntry() throws IOException {
        byte[] blank = new byte[ReadLimits.MAX_FILE_BYTES / 2];
        assertRefused(zip(List.of("a.bin", "b.bin", "c.rle"), blank), "20 MiB after unzipping");
        assertRefused(zip(List.of("a.gz"), Samples.gzip(new byte[ReadLimits.MAX_FILE_BYTES + 1])), "20 MiB");
        assertRefused(zip(IntStream.range(0, 1001).mapToObj(i -> i + ".png").toList(), RLE), "more than 1000 files");
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> PatternReader.read(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    private static byte[] zip(List<String> names, byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(content);
            }
        }
        return bytes.toByteArray();
    }
}
