package petri.pattern.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import petri.error.InvalidInputException;
import petri.pattern.Samples;

class RefusalTest {
    /** A semicolon stands for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            ' ; '                                        | The file is empty
            Dear Bob,;see you at 8.;Ada                  | No pattern found
            Notes;***;first;second;third                 | No pattern found
            1,2;3,4;5,6                                  | No pattern found
            {\\rtf1 bo$2bo$3o!}                          | rich text
            '#MCell 4.20;#GAME Margolus;#L 3A'           | Line 3: MCell
            '#MCell 4.20;#L 3A;#RULE 2/2'                | Line 3: The rule must come before
            '#MCell 4.20;#L A?'                          | Line 2: Found "?"
            '#MCell 4.20;#L A$;3A'                       | Line 3: Found "3A"
            '#MCell 4.20;#L A$;#LAA'                     | Line 3: Found "#LAA"
            '#MCell 4.20;#L A3'                          | cut short
            '#MCell 4.20;#BOARD big;#L A'                | Line 2: Found "big"
            '#MCell 4.20;#DIV #NOISE,act=1;#L A'         | Line 2: The diversity
            x = 3, y = 3;3b!                             | no live cells
            x = 3, y = 3                                 | no live cells
            .                                            | no live cells
            '!Name: Cut short;..'                        | no live cells
            '#C a;x = 3, y = 3, rule = B2/S/1;3o!'       | Line 2: The rule "B2/S/1"
            x = 3, y = 3, rule = B2/S37H;3o!             | Line 1: The rule "B2/S37H"
            x = 3, y = 3, rule = B03/S23;3o!             | Line 1: Rules with B0
            x = 3, y = 3, rul = B36/S23;3o!              | Line 1: Found "rul"
            x = 3, y = 3;bo$;2b?$3o!                     | Line 3: Found "?$3o!"
            x = 3, y = 3;bo$;page two;2bo$3o!            | Line 3: Found "page two"
            x = 3, y = 3;bo$2bo$3                        | Line 2: The data is cut short
            x = 3, y = 3;bo$2bo$3o;x = 1, y = 1;o!       | Line 3: Found "= 1
            bo$2b?$;3o!                                  | Line 1: Found "?$"
            .A$2.B$3A!                                   | Line 1: A cell has state 2
            x = 1, y = 1, rule = Immigration;C!          | Line 2: A cell has state 3
            x = 1, y = 1, rule = LifeSuper;pb!           | Line 2: Found "b!"
            99999999999999999999o!                       | Line 1: A run's count is too large
            o2147483647bo!                               | Line 1: The pattern is too large
            .O.;.Q.;OOO                                  | Line 2: Found ".Q."
            .0.;..O;OOO                                  | Line 1: Found ".0."
            .O.;..O;OO0                                  | Line 3: Found "OO0"
            '#..;.#.;###'                                | Line 1: Found "#.."
            -O-;--O;OOO                                  | Line 1: Found "-O-"
            .O.;..O;.ABC                                 | Line 3: Found ".ABC"
            .O.;..O;and then;OOO                         | Line 3: Found "and then"
            '#Life 1.05;#P 1 one;**'                     | Line 2: Found "#P 1 one"
            '#Life 1.05;#P 0 0;**;3*'                    | Line 4: Found "3*"
            '#Life 1.06;0 0;1'                           | Line 3: Found "1"
            '#Life 1.06;0 0;1 2 3'                       | Line 3: Found "1 2 3"
            [M2];*$;4 1 2 0 0                            | Line 3: Node 2
            [M2];*$;5 1 0 0 0                            | Line 3: Node 1
            [M2];*********$                              | Line 2: Found
            [M2];*$;.*$;4 1 0 0 0;4 0 2 0 0              | cut short
            [M2];1 1 0 0 0;#R LifeSuper                  | Line 3: The rule must come before
            xs5_33                                       | promises 5 cells and holds 4
            xp2_7y                                       | cut short
            xq4_153_753                                  | several layers
            xp2_7/xwireworld                             | The rule "xwireworld"
            ov_s300                                      | holds no cells
            x = 3, y = 3, rule = Life 3445;bo$2bo$3o!    | Line 1: The rule "Life 3445"
            x = 1, y = 1, rule = /2/3;C!                 | Line 2: A cell has state 3
            'x = 3, y = 3;3o$;#r /2/3;B!'                | Line 3: The rule must come before
            x = 9, y = 2, rule = /2/20;AB$;GHI?JK!       | Line 3: Found "?JK!"
            ?x : 3, y = 3, rule = B36/S23;bo$2bo$3o!     | Line 1: Found "?x : 3
            xq1_0_0_3/g4b2s                              | a state that its rule does not have
            .O.;..O;OOO (gen 0)                          | Line 3: Found "OOO (gen 0)", which looks partly
            .O. first row;..O;OOO                        | Line 1: Found ".O. first row", which
            .O.;..O;;O is the last row                   | Line 4: Found "O is the last row", which
            .O.;..O;the last row: OOO                    | Line 3: Found "the last row: OOO", which
            .O.;..O;That was it.;OOO, nearly             | Line 4: Found "OOO, nearly", which
            .O;2.O;3O at the end                         | Line 3: Found "3O at the end", which
            '#Life 1.05;.*;..*;*** the end'              | Line 4: Found "*** the end", which
            '#Life 1.06;0 0;1 1 is the last'             | Line 3: Found "1 1 is the last", which
            0 0 is the first;1 0;2 0                     | Line 1: Found "0 0 is the first", which
            x = 3, y = 3;bo$2bo$;3o and that is all      | Line 3: Found "3o and that is all", which
            bo$ is the first row;2bo$3o!                 | Line 1: Found "bo$ is the first row", which
            [M2];*$;4 1 0 0 0 is the root of it all      | Line 3: Found "4 1 0 0 0 is
            20 20;1 1;.*;..*;***                         | Line 3: Found ".*", which is data of another
            .O.;..O;OOO;4 5                              | Line 4: Found "4 5", which is data of another
            '#P;***;#I gun 10 0'                         | Line 3: The Xlife directive "#I gun 10 0"
            '#B bar;***;#E;#P;**'                        | Line 1: The Xlife directive "#B bar"
            'x = 3, y = 1;3o!;#I :bar'                   | Line 3: The Xlife directive
            'x = 3, y = 2;3o$;#P 9 9;3o!'                | Line 3: The Xlife directive "#P 9 9"
            'OO;OO;#P 9 9;OO'                            | Line 3: The Xlife directive "#P 9 9"
            '#P;***;#I gun 10 0 0 1 0 the left one'      | Line 3: The Xlife directive "#I gun 10 0
            '#M 5 5;x=3,y=1;3o!;#M 9 9;x=3,y=1;3o!'      | Line 4: The Xlife directive "#M 9 9"
            '#M;3o!;#P 9 9;*'                            | Line 4: The Xlife directive "#P 9 9"
            'x = 3, y = 1;3o!;#R 9 9;0 0'                | Line 4: The Xlife directive "#R 9 9"
            '#Life 1.06;0 0;last cell 1 -1'              | Line 3: Found "last cell 1 -1", which
            '#Life 1.06;0 0;and (1, 1) too'              | Line 3: Found "and (1, 1) too", which
            .o.;..o;o (the end)                          | Line 3: Found "o (the end)", which
            .o.;..o;the last row is oo.o                 | Line 3: Found "the last row is oo.o", which
            '#U wire.r;#P;***'                           | Line 1: The rule "wire.r"
            """)
    void aRefusalNamesItsCauseAndLine(String lines, String message) {
        assertThatThrownBy(() -> Samples.read(lines.replace(';', '\n')))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local g = golly()",
                "local gp = require \"gplus\"",
                "local guns = require('gplus.guns')",
                "import golly as g",
                "import math, golly",
                "from glife.base import *",
                "g_new(\"two parts\");"
            })
    void aScriptIsNotTakenForOneOfItsParts(String statement) {
        for (String part : List.of("bo$2bo$3o!", "x = 3, y = 3\nbo$2bo$3o!", ".*.\n..*\n***")) {
            assertThatThrownBy(() -> Samples.read(statement + "\nship = pattern([[\n" + part + "\n]])"))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("a script for Golly");
        }
        String quotingIt = "#C " + statement + "\nx = 3, y = 3\nbo$2bo$3o!\n" + statement;
        assertThat(Samples.read(quotingIt).cells().size()).isEqualTo(5);
    }

    @Test
    void binaryFilesAreNamedForWhatTheyAre() {
        byte[] zipped = Samples.file("gzip-gun.rle.gz");
        assertThatThrownBy(() -> PatternReader.read(Arrays.copyOf(zipped, zipped.length - 9)))
                .hasMessageContaining("gzip file is damaged");
        assertThatThrownBy(() -> PatternReader.read(Samples.file("refuse-image.png")))
                .hasMessageContaining("an image");
        assertThatThrownBy(() -> Samples.read("\u007fELF\0\0\0\0 3o!")).hasMessageContaining("binary data");
    }

    @Test
    void aMessageCannotDriveATerminal() {
        assertThatThrownBy(() -> Samples.read("x = 1, y = 1\no$\u001b[2J")).hasMessageContaining("\"?[2J\"");
    }
}
