package petri.life;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import petri.Golden;
import petri.life.rule.Neighbourhood;
import petri.life.rule.Rule;
import petri.life.rule.Rules;
import petri.protocol.Json;

class GoldenStepsTest {
    @Test
    void theCasesThatThePageIsHeldToAreTheEnginesOwn() throws IOException {
        assertCases("steps.json", List.of("B3/S23", "B36/S23", "B24/S0358"));
    }

    @Test
    void soAreThoseOfTheOtherFamilies() throws IOException {
        Random random = new Random(1);
        Stream<String> named =
                Stream.of("B2-a/S12", "B2/S34H", "B13/S012V", "W30", "/2/3", "345/2/4", "23/3/7", "2/13/256V");
        Stream<String> any = Stream.of(Rules.NON_TOTALISTIC, Rules.MAP, Rules.MAP, Rules.GENERATIONS)
                .map(family -> family.rule(random).toString());
        assertCases("rule-steps.json", Stream.concat(named, any).toList());
    }

    /** How the page must read each spelling: its table has the window 0 in the lowest bit of the first byte. */
    @Test
    void soAreTheRules() throws IOException {
        Random random = new Random(1);
        List<String> rules = new ArrayList<>();
        Stream<String> any = Stream.of(Rules.values())
                .flatMap(
                        family -> Stream.generate(() -> family.spelling(random)).limit(6));
        Stream.concat(Stream.of("W30", "g4b2s345", "B2/S345/C4", "b3_s23", "B234", "Brian's Brain", "23/3/2"), any)
                .forEach(spelling -> {
                    Rule rule = Rule.parse(spelling);
                    byte[] table = new byte[Neighbourhood.WINDOWS / Byte.SIZE];
                    IntStream.range(0, Neighbourhood.WINDOWS)
                            .filter(rule::lives)
                            .forEach(window -> table[window / Byte.SIZE] |= (byte) (1 << window % Byte.SIZE));
                    rules.add(Json.write(Json.MAPPER
                            .createObjectNode()
                            .put("spelling", spelling)
                            .put("rule", rule.toString())
                            .put("states", rule.states())
                            .put("neighbours", rule.neighbourhood().mask())
                            .put("table", table)));
                });
        Golden.assertMatches("rules.json", "{\"rules\":[\n" + String.join(",\n", rules) + "\n]}\n");
    }

    private static void assertCases(String file, List<String> rules) throws IOException {
        List<String> cases = new ArrayList<>();
        for (Topology topology : Topology.values()) {
            for (String rule : rules) {
                World world = new World(topology, 23, 17, Rule.parse(rule));
                Board board = new Board(world);
                Soups.sprinkleStates(
                        world,
                        new Rect(-5, -4, 16, 14),
                        cases.size() % 2 == 0 ? 9 : 2,
                        new Random(cases.size()),
                        board::set);
                ObjectNode golden = Json.MAPPER
                        .createObjectNode()
                        .put("name", topology + " " + rule)
                        .putPOJO("topology", topology)
                        .put("width", world.width())
                        .put("height", world.height())
                        .put("rule", rule)
                        .put("generations", 8)
                        .putPOJO("before", CellList.copyOf(board));
                IntStream.range(0, 8).forEach(i -> board.step());
                cases.add(Json.write(golden.putPOJO("after", CellList.copyOf(board))));
            }
        }
        Golden.assertMatches(file, "{\"cases\":[\n" + String.join(",\n", cases) + "\n]}\n");
    }
}
