package petri.life.rule;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Fuzzer;
import petri.error.InvalidInputException;

public class RuleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            B3/S23             | B3/S23
            23/3               | B3/S23
            S23/B3             | B3/S23
            b3s23              | B3/S23
            B3_S23             | B3/S23
            B3/23              | B3/S23
            23/B3              | B3/S23
            3/S23              | B3/S23
            S23/3              | B3/S23
            B 3 / S 2 3        | B3/S23
            B63/S32            | B36/S23
            /2                 | B2/S
            B234               | B234/S
            S23                | B/S23
            2B3/S3             | B23/S3
            B2cekin/S12        | B2-a/S12
            b2-a_s12           | B2-a/S12
            B2-3/S             | B23/S
            B2-aceikn3/S       | B3/S
            B4-qjrtwz/S        | B4aceikny/S
            B3a3c/S2N          | B3ac/S2n
            b2s34h             | B2/S34H
            B13/S012v          | B13/S012V
            B2/S/3             | /2/3
            B2/S345/C4         | 345/2/4
            B2/S345/G4         | 345/2/4
            g4b2s345           | 345/2/4
            B2a/S1e/05         | 1e/2a/5
            23/3/2             | 23/3/2
            34/2/256h          | 34/2/256H
            mapARYXfg==        | MAPARYXfg
            MAPARYXfg==/3      | MAPARYXfg/3
            MAPAR/X/g/12       | MAPAR/X/g/12
            w110               | W110
            Life               | B3/S23
            highlife           | B36/S23
            Conway’s Life      | B3/S23
            Day and Night      | B3678/S34678
            3-4 Life           | B34/S34
            2×2                | B36/S125
            Brian's Brain      | /2/3
            StarWars           | 345/2/4
            """)
    void readsEachSpellingAndWritesItAsGollyDoes(String spelling, String rule) {
        assertThat(Rule.parse(spelling)).hasToString(rule);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B03/S23                     | B0
            23/03/4                     | B0
            MAPgAAAAA                   | B0
            W31                         | B0
            W256                        | W255
            R5,C0,M1,S34..58,B34..45,NM | Larger than Life
            5,34,45,34,58               | Larger than Life
            WireWorld                   | rule tables
            Banks-I                     | rule tables
            BBM-Margolus-emulated       | rule tables
            Sand-Margolus-emulated      | rule tables
            Langtons-Ant                | Langtons-Ant
            B3/S23:T100,100             | is a grid
            B9/S23                      | only 8 neighbours
            B2/S7H                      | only 6 neighbours
            B1k/S                       | no neighbourhood 1k
            B3a-c/S                     | must follow a number
            B2o/S2mH                    | take no letters
            23/3/257                    | from 2 to 256 states
            23/3/1                      | from 2 to 256 states
            MAPARYX                     | 86, 22 or 6
            B3/B3                       | B/S rule
            ''                          | B/S rule
            """)
    void namesWhatItCannotRead(String spelling, String cause) {
        assertThatThrownBy(() -> Rule.parse(spelling))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void eachNameStandsForItsOwnRule() {
        for (RuleNames.NamedRule named : RuleNames.ALL) {
            assertThat(Stream.concat(Stream.of(named.rule()), named.names().stream()))
                    .allSatisfy(name -> assertThat(Rule.parse(name)).hasToString(named.rule()));
        }
    }

    @Test
    void theManualListsEachName() throws IOException {
        assertThat(Files.readAllLines(Path.of("../docs/rules.md")))
                .containsAll(RuleNames.ALL.stream()
                        .map(named -> "| `%s` | %s |".formatted(named.rule(), String.join(", ", named.names())))
                        .toList());
    }

    @Test
    void anyTextIsRefusedWithACauseOrReadAsARuleThatSurvivesWriting() throws IOException, InterruptedException {
        Random random = new Random(1);
        Stream<String> samples = Stream.concat(
                Stream.of("Brian's Brain", "W30", "g4b2s345", "R5,C0,M1"),
                Stream.of(Rules.values()).map(family -> family.spelling(random)));
        Fuzzer.run(
                RuleTest.class,
                "petri.life",
                samples.map(text -> text.getBytes(UTF_8)).toList(),
                5000);
    }

    public static void fuzzerTestOneInput(byte[] input) {
        Rule rule;
        try {
            rule = Rule.parse(new String(input, UTF_8));
        } catch (InvalidInputException refused) {
            assertThat(refused.reason().codePoints().allMatch(InvalidInputException::isPrintable))
                    .isTrue();
            return;
        }
        Rule again = Rule.parse(rule.toString());
        assertThat(again).isEqualTo(rule);
        assertThat(again.states()).isEqualTo(rule.states());
        assertThat(IntStream.range(0, Neighbourhood.WINDOWS)
                        .allMatch(window -> again.lives(window) == rule.lives(window)))
                .isTrue();
    }
}
