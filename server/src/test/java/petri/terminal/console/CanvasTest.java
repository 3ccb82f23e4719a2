package petri.terminal.console;

import static org.assertj.core.api.Assertions.assertThat;

import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;

class CanvasTest {
    @Test
    void onlyWhatChangedIsWritten() {
        assertThat(changes(". X . . X", ". . . X X")).isEqualTo("\033[1;3H.\033[1;7HX");
        assertThat(changes(". X", ". X")).isEmpty();
    }

    @Test
    void controlCharactersNeverReachTheTerminal() {
        assertThat(changes("", "a\033[2J\007\u009b\r\n\u202eb")).isEqualTo("\033[1;1Ha?[2J?????b");
    }

    @Test
    void wideAndCombiningCharactersKeepTheColumnsRight() {
        assertThat(changes("日本e\u0301 a", "日本e\u0301 b")).isEqualTo("\033[1;7Hb");
        assertThat(changes("", "12345678901日")).isEqualTo("\033[1;1H12345678901");
    }

    private static String changes(String before, String after) {
        return line(after).changesSince(line(before), AttributedString::toString);
    }

    private static Canvas line(String text) {
        Canvas canvas = new Canvas(12, 1);
        canvas.at(0, 0).write(text);
        return canvas;
    }
}
