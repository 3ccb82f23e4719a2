package petri.pattern.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static petri.pattern.Samples.GLIDER;
import static petri.pattern.Samples.read;

import java.io.ByteArrayInputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import petri.life.CellList;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Pattern;
import petri.pattern.Samples;

/** Every kind of untidiness, applied to every format. */
class UntidyFilesTest {
    private static final List<String> GLIDERS = List.of(
            "#N Glider\n#C Café\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
            "x = 3, y = 3\nbo$2bo$3o\n",
            "bo$2bo$3o!\n",
            "!Name: Glider\n.O.\n..O\nOOO\n",
            " O\n  O\nOOO\n",
            "#Life 1.05\n#N\n#P -1 -1\n.*\n..*\n***\n",
            "#P 4 4\n.*\n..*\n#P 4 6\n***\n",
            "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
            "0 -1\n1 0\n-1 1\n0 1\n1 1\n",
            "[M2] (golly 3.3)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n",
            "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D Café\n#L .A$..A$\n#L 3A\n",
            "! Glider\n.O\n2.O\n3O\n",
            "#R 5 5\n1 0\n2 1\n#A\n5 7\n#P 6 7\n**\n",
            "xq4_456\n");

    private static final Map<String, UnaryOperator<String>> HABITS = Map.ofEntries(
            Map.entry("CRLF", text -> text.replace("\n", "\r\n")),
            Map.entry("CR", text -> text.replace("\n", "\r")),
            Map.entry("CR CR LF", text -> text.replace("\n", "\r\r\n")),
            Map.entry("Unicode line ends", text -> text.replace("\n", "\u2028")),
            Map.entry("no last line end", String::stripTrailing),
            Map.entry("DOS end of file", text -> text + "\u001a"),
            Map.entry("indented", text -> text.indent(4)),
            Map.entry("tabs", text -> text.replaceAll("(?m)^", "\t")),
            Map.entry("trailing spaces", text -> text.replace("\n", "  \n")),
            Map.entry("no-break spaces", text -> text.replace(' ', '\u00a0')),
            Map.entry("zero-width spaces", text -> text.replace("\n", "\u200b\n")),
            Map.entry("quoted in mail", text -> text.replaceAll("(?m)^", "> ")),
            Map.entry("blank lines around", text -> "\n \n" + text + "\n\n"),
            Map.entry("title", text -> "Look at this, Bob!\nCode: Select all\n\n" + text),
            Map.entry("closing words", text -> text + "\nFound in 1970. Enjoy!\n"),
            Map.entry("BBCode", text -> "Here: [CODE]" + text.stripTrailing() + "[/CODE] thanks\n"),
            Map.entry("Markdown", text -> "```text\n" + text + "```\n"),
            Map.entry("HTML", text -> "<pre class=\"x\"><code>" + text + "</code></pre>"));

    @TestFactory
    Stream<DynamicTest> aHabitChangesNothing() {
        return HABITS.entrySet().stream()
                .map(habit -> dynamicTest(habit.getKey(), () -> {
                    for (String glider : GLIDERS) {
                        String untidy = habit.getValue().apply(glider);
                        // Words after an RLE's end are among its comments.
                        assertThat(read(untidy).caption().comments())
                                .containsAll(read(glider).caption().comments());
                        assertThat(read(untidy))
                                .as(untidy)
                                .usingRecursiveComparison()
                                .ignoringFields("placement", "caption.comments")
                                .isEqualTo(read(glider));
                        assertThat(read(untidy).cells()).as(untidy).isEqualTo(GLIDER);
                    }
                }));
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,true",
        "UTF-16LE,true",
        "UTF-16BE,true",
        "UTF-16LE,false",
        "UTF-16BE,false",
        "UTF-32LE,true",
        "UTF-32BE,true",
        "ISO-8859-1,false"
    })
    void anEncodingChangesNothingZippedOrNot(Charset charset, boolean marked) {
        for (String glider : GLIDERS) {
            byte[] bytes = ((marked ? "\ufeff" : "") + glider).getBytes(charset);
            assertThat(PatternReader.read(bytes)).isEqualTo(read(glider));
            assertThat(PatternReader.read(Samples.gzip(bytes))).isEqualTo(read(glider));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#N Glider #C small x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
                "Try this: x = 3, y = 3 bo$2bo$3o!",
                "y = 3; x = 3;\nbo$2bo$3o!",
                "x = 3, y = 3, h = 0, v = 0, rule = B3/S23,\nbo$2bo$3o!",
                "x = -1, y = 99999999999999999999999\nbo$2bo$3o!",
                "X = 3, Y = 3, RULE = B3/S23\nBO$2BO$3O!",
                "x = 3, y = 3\n#C a remark\nbo$\n#C another\n2bo$3o!",
                "#R -1 -1\nx = 3, y = 3\n.A$2.A$3A!",
                "x = 3, y = 3\nbo$2bo$3o!\n\nx = 2, y = 2, rule = B2/S\n2o$2o!",
                "`bo$2bo$3o!`",
                "\"bo$2bo$3o!\"",
                "b\no$2bo$3o!",
                "x = 3, y = 3\nbp$2bq$\nrsz!",
                "xs4_33 is not this:\nbo$2bo$3o!",
                ". O .\n. . O\nO O O",
                "….O\n…..O\n…OOO",
                ".O.<br>\n..O<br/>OOO",
                "#Life 1.06\n0,−1\n1, 0\n−1 1\n0 1\n1 1\n0 1",
                "#Life 1.06\n9000000001 0\n9000000002 1\n9000000000 2\n9000000001 2\n9000000002 2",
                "https://catagolue.example/object/xq4_456/b3s23",
                "*** A glider ***\n.O.\n..O\nOOO\n**Enjoy** it, Bob. Oh... and more soon.",
                "#I found this one\n.O.\n..O\nOOO",
                "x = 3, y = 3, rule = Conway's Life bo$2bo$3o!",
                "x=3,y=3,rule=B3/S23,bo$2bo$3o!",
                "rule = Life, x = 3, y = 3\nbo$2bo$3o!",
                "#MCell 4.20\n#CCOLORS 9\n#L .B$..I$3A",
                "apgcode: XQ4_456"
            })
    void thisIsAGliderToo(String text) {
        assertThat(read(text).cells()).isEqualTo(GLIDER);
        assertThat(read(text).rule()).isEqualTo(Rule.LIFE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 1, y = 1, rule = S23/B36\no!",
                "x = 1, y = 1, rule = b36s23\no!",
                "x = 1, y = 1, rule = B36 / S23 o!",
                "x = 1, y = 1, rule = HighLife\no!",
                "x = 1, y = 1, rule = B36/S23History\nC!",
                "x = 1, y = 1,\nrule = 23/36\no!",
                "rule = B36/S23\no!",
                "#r 23/36 x = 1, y = 1 o!",
                "#r 23/3\nx = 1, y = 1, rule = B36/S23\no!",
                "!Rule: B36/S23\nO",
                "#Life 1.06\n#R 23/36\n0 0",
                "x = 2, y = 1\no\n#r 23/36\no!",
                "O\nOO\nThe end.\n!Rule: High Life",
                "#U 23/36\n#P\n**",
                "https://catagolue.example/object?rule=B36%2FS23&apgcode=xp2_7",
                "[url]https://catagolue.example/object?apgcode=xp2_7&amp;rule=b36s23[/url]",
                "xp2_7/b36s23"
            })
    void theRuleIsFoundWhereverItStands(String text) {
        assertThat(read(text).rule()).hasToString("B36/S23");
    }

    @Test
    void aGzipFileOfSeveralMembersIsReadWholeWhereverItsChunksEnd() {
        byte[] first = Samples.gzip("bo$2bo$".getBytes(UTF_8));
        byte[] second = Samples.gzip("3o!".getBytes(UTF_8));
        assertThat(PatternReader.readList(
                                () -> new SequenceInputStream(
                                        new ByteArrayInputStream(first), new ByteArrayInputStream(second)),
                                ReadLimits.LIST)
                        .cells())
                .isEqualTo(GLIDER);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = 3, y = 3;bo$2bo$3o!;x = 2, y = 2;2o$2o! | Line 3
            x = 3, y = 3;bo$2bo$3o!$2o!                 | Line 2
            OO;OO;x = 3, y = 3;bo$2bo$3o!               | Line 1
            x = 3, y = 3;bo$2bo$3o!;and a block: 2o$2o! | Line 3
            a block: 2o$2o!;x = 3, y = 3;bo$2bo$3o!     | Line 1
            x=3,y=3;bo$2bo$3o!;#P 9 9;x=2,y=2;2o$2o!    | Line 4
            3 3;.O.;..O;OOO                             | Line 1
            xq4_456 and xs4_33                          | Line 1
            """)
    void dataOutsideThePatternIsNamed(String lines, String where) {
        Pattern<CellList> pattern = read(lines.replace(';', '\n'));
        assertThat(pattern.cells()).isEqualTo(GLIDER);
        assertThat(pattern.omission()).startsWith(where + " looks like data");
    }

    @Test
    void aDateBelowAListOfCellsIsNoCell() {
        assertThat(read("#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\nSaved on March 12, 1997\nand on May 3 1998")
                        .cells())
                .isEqualTo(GLIDER);
    }

    @Test
    void aRuleMayLeaveOutItsSurvivals() {
        assertThat(read("#Life 1.05\n#R B234\n**").rule()).hasToString("B234/S");
    }

    @Test
    void aGridIsKeptIfPetriHasItAndOtherwiseWarnedOf() {
        assertThat(withGrid(":T40, 30").grid()).isEqualTo(World.torus(40, 30));
        assertThat(withGrid(":p9").grid()).isEqualTo(new World(Topology.WALLED, 9, 9, Rule.LIFE));
        for (String torus : List.of(":T8,", ":T8+0,8", ":T8,8-0", ":T8+8,8", ":T8+,8", ":T08+0")) {
            assertThat(withGrid(torus).grid()).as(torus).isEqualTo(World.torus(8, 8));
        }
        for (String none : List.of(":", ":T", ":K", ":T,", ":T0,0")) {
            assertThat(withGrid(none).warning()).as(none).isNull();
        }
        for (String lacking : List.of(":K10*,10", ":C9,9", ":S9", ":T0,7", ":T10+1,10", ":T5000,9", ":P2,2")) {
            assertThat(withGrid(lacking).grid()).isNull();
            assertThat(withGrid(lacking).warning()).contains(lacking);
            assertThat(withGrid(lacking).cells()).isEqualTo(GLIDER);
        }
    }

    @Test
    void coloursSurviveInEachFormatThatHasThem() {
        assertThat(read("!Rule: Immigration\nO").cells()).hasToString("[[0,0,1]]");
        assertThat(read("x = 4, y = 1, rule = QuadLife\nABCD!").cells())
                .hasToString("[[0,0,1],[1,0,2],[2,0,3],[3,0,4]]");
        assertThat(read("[M2]\n#R Immigration\n1 0 0 2 0\n1 0 1 0 0\n2 1 2 0 0").cells())
                .hasToString("[[3,0,1],[0,1,2]]");
    }

    @Test
    void anApgcodeSkipsLongGapsAndMayBeWrapped() {
        assertThat(read("xs8_33y133").cells()).isEqualTo(read("2o5b2o$2o5b2o!").cells());
        String blocks = "33w".repeat(30);
        assertThat(read("xs120_" + blocks.substring(0, 60) + "\n" + blocks.substring(60))
                        .width())
                .isEqualTo(118);
    }

    private static Pattern<CellList> withGrid(String suffix) {
        return read("x = 3, y = 3, rule = B3/S23" + suffix + "\nbo$2bo$3o!");
    }
}
