package petri.pattern.read;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import petri.Fuzzer;
import petri.error.InvalidInputException;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;
import petri.pattern.Pattern;
import petri.pattern.Samples;

/** Whatever the bytes, a reader gives a sound pattern or a clear refusal. */
public class ReaderFuzzTest {
    /** Keeps an input that is only large from taking the time of thousands. */
    private static final int REWRITTEN_CELLS = 500;

    /** The samples cover every format, and the coverage of each reader guides the search. */
    @Test
    void noInputBreaksAReader() throws IOException, InterruptedException {
        List<byte[]> samples = Samples.expected().stream()
                .map(sample -> Samples.file(sample.getKey()))
                .toList();
        assertThat(Samples.expected().stream()
                        .filter(sample -> !sample.getValue().has("refuse"))
                        .flatMap(sample -> Format.detect(FileText.decode(FileBytes.check(
                                        () -> new ByteArrayInputStream(Samples.file(sample.getKey())),
                                        ReadLimits.MAX_FILE_BYTES)))
                                .stream())
                        .map(Format.Start::format))
                .contains(Format.values());
        Fuzzer.run(ReaderFuzzTest.class, "petri.pattern", samples, 10_000);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        Pattern<CellList> pattern;
        try {
            pattern = PatternReader.read(input);
        } catch (InvalidInputException refusal) {
            assertThat(refusal.getMessage())
                    .hasSizeBetween(10, 300)
                    .matches(text -> text.codePoints().allMatch(InvalidInputException::isPrintable));
            return;
        }
        assertThat(pattern.cells().bounds().orElse(new Rect(0, 0, 0, 0)))
                .isEqualTo(new Rect(0, 0, pattern.width(), pattern.height()));
        if (pattern.cells().size() <= REWRITTEN_CELLS) {
            assertThat(CellList.copyOf(Samples.readTiles(input).cells())).isEqualTo(pattern.cells());
            World plane = World.plane(pattern.rule());
            Pattern<CellList> back = Samples.read(
                    Samples.rle(Samples.board(plane, pattern.placedOn(plane)), pattern.coloured(), pattern.caption()));
            assertThat(back.cells()).isEqualTo(pattern.cells());
            assertThat(back.caption()).isEqualTo(pattern.caption());
            assertThat(back.rule()).isEqualTo(pattern.rule());
        }
    }
}
