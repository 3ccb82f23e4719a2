package petri.pattern;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.jump.Jumper;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.read.PatternReader;
import petri.pattern.read.ReadLimits;
import petri.pattern.write.MacrocellWriter;

class MacrocellTest {
    private static final long MEMORY_BYTES = 64 << 20;
    private static final String TIMELINE = """
            [M2] (golly 3.3)
            #FRAMES 2 0 2^0
            ***$
            4 0 0 0 1
            #FRAME 0 2
            .*$.*$
            4 0 0 0 3
            """;

    @ParameterizedTest
    @CsvSource({
        "B3/S23, HashLife, 1000000007",
        "B3/S2-i34q, HashLife, 1000003",
        "B2/S34H, HashLife, 1000003",
        "23/3/5, Generations, 1000003"
    })
    void gollyOpensWhatIsWrittenAndJumpsToTheSamePlace(
            String rule, String algorithm, int generations, @TempDir Path folder) throws IOException {
        Board board = new Board(World.plane(Rule.parse(rule)));
        Soups.sprinkle(board.world(), new Rect(-70, 5, 40, 40), 1, new Random(3), board::set);
        Pattern<?> source = Samples.read(Samples.rle(board, "Soup", false));
        String start = written(source, new Jumper(board, 0, MEMORY_BYTES));

        String theirs = new Golly(folder).boardAfter(start, generations, algorithm);

        Jumper ours = jumperOf(start, generations);
        assertThat(ours.advanceTo(generations, Integer.MAX_VALUE)).isTrue();
        assertThat(ours.extent().population()).isPositive();
        assertThat(written(source, ours)).isEqualTo(written(source, jumperOf(theirs, 0)));
    }

    @Test
    void aTimelineIsReadAsItsLastFrameUnlessItIsDamaged() {
        assertThat(Samples.read(TIMELINE + "#FRAME 1 4").cells()).hasToString("[[0,0,0],[0,1,0]]");
        assertThatThrownBy(() -> Samples.read(TIMELINE)).hasMessageContaining("1 of its 2 frames");
        assertThatThrownBy(() -> Samples.read(TIMELINE + "#FRAME 1 5")).hasMessageContaining("an earlier line");
    }

    private static Jumper jumperOf(String file, long length) {
        var read = PatternReader.readUnexpanded(() -> new ByteArrayInputStream(file.getBytes(UTF_8)), ReadLimits.SMALL);
        return new Jumper(read.macrocell().toTree(read.pattern().rule(), MEMORY_BYTES), length, MEMORY_BYTES);
    }

    private static String written(Pattern<?> source, Jumper jumper) throws IOException {
        StringBuilder file = new StringBuilder();
        MacrocellWriter.writeLike(source, World.plane(source.rule()), jumper.tree(), file);
        return file.toString();
    }
}
