package petri.life;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import petri.Golden;
import petri.protocol.Json;

class GoldenStepsTest {
    @Test
    void theCasesThatThePageIsHeldToAreTheEnginesOwn() throws IOException {
        List<String> cases = new ArrayList<>();
        for (Topology topology : Topology.values()) {
            for (String rule : List.of("B3/S23", "B36/S23", "B24/S0358")) {
                World world = new World(topology, 23, 17, Rule.parse(rule));
                Board board = new Board(world);
                Soups.sprinkle(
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
        Golden.assertMatches("steps.json", "{\"cases\":[\n" + String.join(",\n", cases) + "\n]}\n");
    }
}
