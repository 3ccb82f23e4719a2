package petri.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.error.InvalidInputException;
import petri.life.Board;
import petri.life.World;
import petri.life.rule.Rule;
import picocli.CommandLine;

class PlayCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            localhost/lobby                        | is not a room's link
            http://localhost/r/k7m29qxd --width 9  | are for solo play
            --width 2                              | must be from 3 to 4096
            --topology PLANE --height 9            | A plane has no --width or --height
            --rate 0                               | --rate must be from 0.2 to 1000
            --rate NaN                             | --rate must be from 0.2 to 1000
            --spacing 9                            | --spacing must be from 0 to 4
            --pattern no-such-thing                | neither a file nor in the catalogue
            --pattern lwss --width 3               | does not fit a 3x40 board
            """)
    void badFlagsNameTheirCause(String flags, String cause) {
        PlayCommand command = CommandLine.populateCommand(new PlayCommand(), flags.split(" ", -1));
        assertThatThrownBy(command::call)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aPatternTooLargeForTheUsualBoardGetsAPlane(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("line.rle"), "x = 50, y = 1, rule = B36/S23\n50o!");
        Board board = CommandLine.populateCommand(new SoloOptions(), "--pattern", file.toString())
                .start(10)
                .board();
        assertThat(board.world()).isEqualTo(World.plane(Rule.parse("B36/S23")));
        assertThat(board.population().total()).isEqualTo(50);
    }
}
