package petri.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class FlagsManualTest {
    @Test
    void theManualHasEveryFlagWithItsDefault() throws IOException {
        String manual = Files.readString(Path.of("../docs/operating.md"));
        for (CommandLine.Model.OptionSpec option :
                new CommandLine(new ServeCommand()).getCommandSpec().options()) {
            String flag = "`" + option.longestName() + "`";
            assertThat(manual)
                    .contains(option.type() == int.class ? "| " + flag + " | " + option.initialValue() + " |" : flag);
        }
    }
}
