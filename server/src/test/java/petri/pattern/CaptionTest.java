package petri.pattern;

import static org.assertj.core.api.Assertions.assertThat;
import static petri.pattern.Samples.GLIDER;
import static petri.pattern.Samples.read;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Seeds;
import petri.error.InvalidInputException;
import petri.life.Board;
import petri.life.CellList;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.write.Export;

class CaptionTest {
    private static final Board BOARD = Samples.board(World.plane(Rule.LIFE), GLIDER);

    /** A semicolon stands for a line end. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "#CXRLE Pos=1,1;#N Dot;#O Ada;#C One cell.;#C;#c   It dies.;x = 1, y = 1;o!",
                "#N Dot;#O Ada;x = 1, y = 1;o! One cell.;;#C   It dies.",
                "!Name: Dot;!Author: Ada;!;!One cell.;!;!   It dies.;!;O",
                "#Life 1.05;#D Name: Dot;#D Author: Ada;#D One cell.;#D;#D   It dies.;#N;#P 0 0;*",
                "#Life 1.06;#N Dot;#O Ada;# One cell.;#;#   It dies.;0 0",
                "[M2] (golly 3.3);#R B3/S23;#G 100;#N Dot;#O Ada;#C One cell.;#C;#C   It dies.;*$;4 1 0 0 0",
                "#MCell 4.20;#GAME Life;#SPEED 20;#PALETTE Stripes;#N Dot;#O Ada;#D One cell.;#D;#D   It dies.;#L A"
            })
    void eachFormatGivesIt(String lines) {
        assertThat(read(lines.replace(';', '\n')).caption())
                .isEqualTo(new Caption("Dot", "Ada", List.of("One cell.", "", "  It dies.")));
    }

    @Test
    void aSecondPatternsWordsAreNotTheFirsts() {
        assertThat(read("x = 1, y = 1\no!\n#N Block\n#C Still.\nx = 2, y = 2\n2o$2o!")
                        .caption())
                .isEqualTo(Caption.NONE);
    }

    @Test
    void aFirstCommentIsATitleIfItReadsAsOne() {
        assertThat(titleOf("Prime generator.", "It emits ships.")).isEqualTo("Prime generator");
        assertThat(titleOf("Glider", "www.example.org")).isEqualTo("Glider");
        assertThat(titleOf("This pattern was found in", "a soup.")).isNull();
        assertThat(titleOf("https://example.org/a")).isNull();
        assertThat(titleOf("-----")).isNull();
        assertThat(Caption.named("\uD83D\uDE80".repeat(70)).title()).isEqualTo("\uD83D\uDE80".repeat(64));
    }

    @Test
    void noCommentBecomesAFieldOrACellInAnExport() {
        List<String> pieces = List.of(
                "",
                " ",
                "Rule: B2/S",
                "Name: Other",
                "Author: Eve",
                "#r 2/2",
                "#I file",
                "Petri colours:",
                "9o!",
                "OOO",
                "x = 1, y = 1",
                "[code]",
                "\u001b",
                "\u202e",
                "XRLE Pos=9,9",
                "é".repeat(3000));
        Seeds.forEach(200, random -> {
            StringBuilder file = new StringBuilder("#N Glider\n");
            for (int line = 0; line < 4; line++) {
                file.append("#D ");
                random.ints(2, 0, pieces.size()).mapToObj(pieces::get).forEach(file::append);
                file.append('\n');
            }
            Caption caption = read(file + "x = 1, y = 1\no!").caption();
            for (String text : List.of(Samples.rle(BOARD, false, caption), Samples.plaintextWith(BOARD, caption))) {
                Pattern<CellList> back = read(text);
                assertThat(back.cells()).isEqualTo(GLIDER);
                assertThat(back.rule()).isEqualTo(Rule.LIFE);
                assertThat(back.caption().author()).isEqualTo(caption.author());
                assertThat(String.join("\n", back.caption().comments()))
                        .isEqualToIgnoringWhitespace(String.join("\n", caption.comments()));
                assertThat(text.lines())
                        .allMatch(line ->
                                line.length() < 1100 && line.codePoints().allMatch(InvalidInputException::isPrintable));
            }
        });
    }

    @Test
    void commentsPastTheLimitAreCutWithANote() {
        List<String> kept =
                read("#C word\n".repeat(50_000) + "x = 1, y = 1\no!").caption().comments();
        assertThat(kept).hasSize(CaptionBuilder.MAX_CHARACTERS / 8 + 1).endsWith(CaptionBuilder.CUT);
    }

    @Test
    void anExportsWarningIsNotKept() throws IOException {
        StringBuilder file = new StringBuilder();
        assertThat(Export.rle(BOARD, Caption.NONE, true).writeTo(file, 1, 1)).isNotNull();
        assertThat(read(file.toString()).caption()).isEqualTo(Caption.NONE);
    }

    private static @Nullable String titleOf(String... comments) {
        return new Caption(null, null, List.of(comments)).title();
    }
}
