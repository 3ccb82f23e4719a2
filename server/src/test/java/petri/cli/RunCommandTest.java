package petri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import petri.error.InvalidInputException;
import petri.life.Board;
import petri.life.World;
import petri.pattern.Caption;
import petri.pattern.Samples;
import petri.pattern.write.Export;
import picocli.CommandLine;

class RunCommandTest {
    private static final String GLIDER = "bo$2bo$3o!";
    private static final String GUN =
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
    private static final long HEAP_BYTES = 1 << 20;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @Test
    void itEvolvesAFileAndPrintsOnlyRle(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("glider.txt"), "#CXRLE Pos=5,7\n#N Glider\n" + GLIDER);
        assertThat(run("", file.toString(), "--generations", "4e3"))
                .isEqualTo("#CXRLE Pos=1005,1007\n#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    }

    @Test
    void twoRunsInAPipeEqualOne() throws IOException {
        String file = "x = 3, y = 3, rule = B3/S23:P21,16\nb2o$2o$bo!";
        assertThat(run(run(file, "-", "--generations", "30"), "-", "--generations", "40"))
                .isEqualTo(run(file, "-", "--generations", "70"));
    }

    @Test
    void theFlagsOutrankTheFile() throws IOException {
        String file = "x = 3, y = 3, rule = B2/S:K9*,9\n" + GLIDER;
        assertThat(run(file, "-", "--torus", "8x8", "--rule", "23/3", "--generations", "32"))
                .isEqualTo("#CXRLE Pos=-1,-1\nx = 3, y = 3, rule = B3/S23:T8,8\nbo$2bo$3o!\n");
    }

    @Test
    void coloursAreKept() throws IOException {
        assertThat(run("x = 3, y = 1, rule = Immigration\nBAB!", "-", "--generations", "1"))
                .endsWith("rule = Immigration\nB$A$B!\n");
        assertThat(Samples.read(run("x = 3, y = 1, rule = QuadLife\nABC!", "-", "--generations", "1"))
                        .cells())
                .hasToString("[[0,0,9],[0,1,2],[0,2,9]]");
    }

    @Test
    void anEmptyBoardsPlaintextExportOpens() throws IOException {
        StringBuilder file = new StringBuilder();
        Export.plaintext(new Board(World.torus(8, 8)), Caption.named("Blank")).writeTo(file, 0, 0);
        assertThat(run(file.toString(), "-", "--generations", "1"))
                .isEqualTo("#CXRLE Pos=0,0\n#N Blank\nx = 0, y = 0, rule = B3/S23\n!\n");
    }

    @Test
    void aBoardThatHasStoppedChangingNeedsNoMoreSteps() throws IOException {
        assertThat(run("6bo$2o$bo3b3o!", "-", "--generations", String.valueOf(Long.MAX_VALUE)))
                .endsWith("x = 0, y = 0, rule = B3/S23\n!\n");
    }

    @Test
    void aGunGoesAnyDistance() throws IOException {
        long generations = (1L << 40) / 30 * 30;
        assertThat(run(GUN, "-", "--generations", String.valueOf(generations), "--population"))
                .isEqualTo(36 + generations / 6 + "\n");
    }

    @Test
    void aMacrocellPassesThroughAPipeWithoutBeingExpanded() throws IOException {
        String half = run("#N Gun\n" + GUN, "-", "--generations", "60000000000", "--macrocell");
        assertThat(half).startsWith("[M2] (Petri)\n#R B3/S23\n#N Gun\n").hasSizeLessThan(100_000);
        assertThat(run(half, "-", "--population")).isEqualTo("10000000036\n");
        assertThat(run(half, "-", "--generations", "60000000000", "--macrocell"))
                .isEqualTo(run("#N Gun\n" + GUN, "-", "--generations", "120000000000", "--macrocell"));
        assertThatThrownBy(() -> run(half, "-")).hasMessageContainingAll("10,000,000,036 live cells", "--macrocell");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#CXRLE Pos=-300,77\nx = 3, y = 3, rule = B36/S23\nb2o$2o$bo!",
                "x = 3, y = 3, rule = B3/S23:T21,16\nb2o$2o$bo!",
                "x = 3, y = 3, rule = B3/S23:P150,9\nb2o$2o$bo!",
                "x = 3, y = 3, rule = Immigration\n.AB$BA$.B!",
                "x = 3, y = 3, rule = QuadLife\n.AB$CD$.B!",
                "x = 3, y = 3, rule = 345/2/4\n.AA$AB$CA!",
                "x = 1, y = 1, rule = B3/S23\no!"
            })
    void aMacrocellKeepsThePositionTheGridAndTheStates(String file) throws IOException {
        assertThat(run(run(file, "-", "--generations", "7", "--macrocell"), "-", "--generations", "5"))
                .isEqualTo(run(file, "-", "--generations", "12"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3o!                                    | no-such.rle                        | Cannot read no-such.rle: there is no such file
            3o!                                    | .                                  | it is a folder
            3o!                                    | - --generations -1                 | 0 or more
            3o!                                    | - --population --macrocell         | only one of
            x = 3, y = 1, rule = Immigration BAB!  | - --rule /2/3 --macrocell          | both colours and dying cells
            3o!                                    | - --torus 40                       | a size like 64x48
            3o!                                    | - --torus 2x9                      | from 3 to 4096
            9o!                                    | - --torus 8x8                      | does not fit
            3o!                                    | - --rule B0/S                      | B0
            x = 3, y = 1, rule = B3/S23:S9 3o!     | -                                  | ":S9" is not supported
            o$?$o!                                 | -                                  | Line 1
            o$o!                                   | - --rule B1/S --generations 100000 | outgrown the memory
            """)
    void badInputNamesItsCauseAndPrintsNothing(String input, String arguments, String cause) {
        assertThatThrownBy(() -> run(input, arguments.split(" ")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
        assertThat(out.size()).isZero();
    }

    private String run(String input, String... arguments) throws IOException {
        out.reset();
        RunCommand command = new RunCommand(
                new ByteArrayInputStream(input.getBytes(UTF_8)), new PrintStream(out, false, UTF_8), HEAP_BYTES);
        assertThat(CommandLine.populateCommand(command, arguments).call()).isZero();
        return out.toString(UTF_8);
    }
}
