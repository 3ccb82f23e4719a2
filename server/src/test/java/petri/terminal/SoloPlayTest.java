package petri.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.PetriProcess;
import petri.pattern.read.PatternReader;

/** The real program, alone. Each test presses many keys, because starting it is what takes time. */
class SoloPlayTest {
    @TempDir
    Path folder;

    @Test
    void everyKeyDoesItsJobOnTheUsualBoard() throws IOException {
        try (Tmux window = new Tmux(folder, 80, 44, "")) {
            window.shows("40x40 torus", "Gen 0  Pop 0  Paused 10/s  Solo  At 20,20", "F1 quit");
            assertThat(window.screen().lines().filter((". ".repeat(39) + ".")::equals))
                    .hasSize(40);
            drawAndStep(window);
            scatterClearAndUndo(window);
            runAndDraft(window);
            stamp(window);
            escapeOnceTooOften(window);
            window.press("?").shows("Undo your own last edit").press("x").shows("40x40 torus");
            window.resize(50, 14);
            window.until(screen -> assertThat(screen.lines().filter(line -> line.matches("([.X] ){24}[.X]")))
                    .hasSize(10));
            window.press("F1").endsCleanly(0);
        }
    }

    @Test
    void theRuleIsChangedAndACellFades() throws IOException {
        try (Tmux window = new Tmux(folder, 80, 24, "", "--width", "9", "--height", "9")) {
            window.shows("Pop 0").press("l").shows("HighLife", "Like Life, with a replicator");
            window.press("B0/S").shows("Rules with B0");
            window.press("-N", "4", "BSpace").press("//4", "Enter").shows("You changed the rule to //4");
            window.press("Space")
                    .shows(". X .")
                    .press("s")
                    .shows(". x .")
                    .press("s")
                    .shows(". - .");
            window.press("l", "star", "Enter").shows("At 4,4  Star Wars", ". - .");
            window.press("Space", "s").shows(". x .").press("Escape").shows("You cleared the board");
            window.press("F1").endsCleanly(0);
        }
    }

    @Test
    void aPlaneScrollsAndIsSavedWhole() throws IOException {
        Path saved = folder.resolve("board.rle");
        try (Tmux window = new Tmux(
                folder,
                80,
                24,
                "NO_COLOR=1",
                "--topology",
                "plane",
                "--pattern",
                "r-pentomino",
                "--rate",
                "2",
                "--spacing",
                "0",
                "--border")) {
            window.shows("Pop 5  Paused 2/s", "+" + "-".repeat(78) + "+", "|.", ".XX.");
            assertThat(window.styledScreen()).doesNotContain("38;5", "[34m");
            window.press("d").shows("▀", "▄").press("d");
            window.press("-N", "30", "S-Right").press("Space").shows("At 300,0", "Pop 6");
            window.until(screen -> assertThat(screen).containsOnlyOnce("X"));

            window.press("w", "Enter").shows("Saved board.rle");
            assertThat(PatternReader.read(Files.readAllBytes(saved)).cells().size())
                    .isEqualTo(6);
            window.press("Space", "w", "Enter")
                    .shows("Overwrite it?")
                    .press("n", "c")
                    .shows("Pop 5", "At 0,0", ".XX.");
            assertThat(PatternReader.read(Files.readAllBytes(saved)).cells().size())
                    .isEqualTo(6);
            window.press("w", "nowhere/q.rle", "Enter").shows("Cannot save: there is no such folder");
            window.press("w", "Enter", "y", "q").endsCleanly(0);
            assertThat(saved).content().contains("b2o$2o$bo!");
        }
    }

    @Test
    void aFileBringsItsGridAndRuleAndASignalRestoresTheTerminal() throws IOException {
        Files.writeString(folder.resolve("seeds.rle"), "x = 2, y = 1, rule = B2/S:P6,5\n2o!");
        try (Tmux window = new Tmux(folder, 80, 24, "", "--pattern", "seeds.rle", "--width", "8")) {
            window.shows("8x5 walled", "Pop 2").press("s").shows("Gen 1  Pop 4");
            window.press("S-Left", "S-Down").shows("At 0,4");
            window.signal("TERM");
            window.endsCleanly(143);
        }
    }

    @Test
    void withoutATerminalItSaysSo() {
        try (PetriProcess play = new PetriProcess(folder, "play")) {
            assertThat(play.exitCode()).isEqualTo(1);
            assertThat(play.err()).isEqualTo("petri: play needs a terminal for both its input and its output\n");
            assertThat(play.out()).isEmpty();
        }
    }

    private static void drawAndStep(Tmux window) {
        window.press("Left", "Space", "Right", "Space", "Right", "Space", "Up", "Up", "Down");
        window.shows("Pop 3", "At 21,19", ". ".repeat(19) + "X X X .");
        assertThat(window.styledScreen()).contains("38;5;33m");
        window.press("s", "s", "s").shows("Gen 3  Pop 3", (". ".repeat(20) + "X" + " .".repeat(19) + "\n").repeat(3));
        window.click(4, 2).shows("Pop 4", "At 2,1", "\n. . X .").press("Space").shows("Pop 3");
        window.press("Up", "Up").shows("At 2,39");
    }

    private static void scatterClearAndUndo(Tmux window) {
        for (int digit = 1; digit <= 9; digit++) {
            int expected = 40 * 40 * digit / 10;
            // Six standard deviations, and the blinker.
            window.press("" + digit)
                    .shows("You scattered")
                    .until(screen -> assertThat(
                                    screen.chars().filter(c -> c == 'X').count())
                            .isBetween(expected - 123L, expected + 123L));
            window.press("u").shows("Pop 3 ", "Undone");
        }
        window.press("Escape").shows("Pop 0 ", "You cleared");
        window.press("Escape", "Escape", "Up", "C-z").shows("Pop 3 ", "Undone");
        window.press("y").shows("Pop 0 ", "Redone").press("u").shows("Pop 3 ", "Undone");
    }

    private static void runAndDraft(Tmux window) {
        window.press("r", "1").shows("Pop 3  Running 1.11/s").press("5").shows("Running 2/s");
        window.press("9")
                .shows("Running 10/s")
                .until(screen -> assertThat(screen).doesNotContain("Gen 3 "));
        window.press("r")
                .shows("Paused")
                .press("Enter")
                .shows("Running")
                .press("x")
                .shows("Paused");
        window.press("r", "Space").shows("Draft 1", "+ .").press("Escape");
        window.until(screen -> assertThat(screen).contains("Pop 3  Running").doesNotContain("Draft"));
        window.press("Space", "Right", "Space", "Up", "Space", "Left", "Space", "Left", "Space", "Space");
        window.shows("Draft 4", "Pop 3 ").press("Enter").shows("Pop 7  Running");
        window.press("u").shows("Pop 3  Running", "Undone").press("C-y").shows("Pop 7  Running", "Redone");
        window.press("Escape").shows("Pop 0  Paused");
    }

    private static void escapeOnceTooOften(Tmux window) {
        for (String[] opening : new String[][] {{"?"}, {"w"}, {"p"}, {"p", "Enter"}}) {
            window.press("c", "Left", "Left", "Left", "Space", "u").shows("Undone", "Pop 5 ");
            window.press(opening).press("Escape", "Escape", "Escape").shows("Nothing more to close", "Pop 5 ");
        }
        window.press("r", "Space", "r").shows("Draft 1", "Paused");
        window.press("Escape", "Escape")
                .until(screen ->
                        assertThat(screen).contains("Nothing more to close").doesNotContain("Draft", "Pop 0 "));
        window.press("Up", "Escape").shows("You cleared", "Pop 0 ");
    }

    private static void stamp(Tmux window) {
        String gap = " .".repeat(18) + "\n" + ". ".repeat(19);
        window.press("c", "p", "glideq", "BSpace", "r").shows("> Glider ").press("Enter");
        window.shows(String.join(gap, ". o .", ". . o", "o o o"));
        window.press("t").shows(String.join(gap, "o . .", "o . o", "o o ."));
        window.press("f", "Enter").shows("Pop 5", String.join(gap, ". . X", "X . X", ". X X"), "r run");
    }
}
