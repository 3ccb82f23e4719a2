package petri.terminal.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingPumpReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputReaderTest {
    @ParameterizedTest
    @CsvSource({
        "^[A,Up",
        "^OB,Down",
        "^[1;2C,Shift-Right",
        "^OP,F1",
        "^[11~,F1",
        "^[[A,F1",
        "^OM,Enter",
        "^[15~,Unknown",
        "^[1;5D,Unknown",
        "^5,Unknown",
        "é,é",
        "😀,😀"
    })
    void aSequenceIsOneKey(String sequence, String name) throws IOException {
        InputReader reader = typing(sequence + "s");
        assertThat(List.of(reader.read(), reader.read())).containsExactly(new Input.Key(name), new Input.Key("s"));
    }

    @Test
    void anEscapeBeforeAnotherOrBeforeSilenceIsTheKey() throws IOException {
        InputReader reader = typing("^^");
        assertThat(List.of(reader.read(), reader.read())).containsOnly(new Input.Key("Escape"));
    }

    @Test
    void onlyAPressOfTheLeftButtonIsAClick() throws IOException {
        InputReader reader = typing("^[<0;120;3M^[M %#^[<0;120;3m^[<64;1;1M");
        assertThat(List.of(reader.read(), reader.read(), reader.read(), reader.read()))
                .containsExactly(
                        new Input.Click(119, 2), new Input.Click(4, 2), Input.Signal.REDRAW, Input.Signal.REDRAW);
    }

    /** A caret stands for the escape character. */
    private static InputReader typing(String text) throws IOException {
        NonBlockingPumpReader source = NonBlocking.nonBlockingPumpReader();
        source.getWriter().write(text.replace('^', '\033'));
        source.getWriter().flush();
        return new InputReader(source);
    }
}
