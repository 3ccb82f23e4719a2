package petri.life;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import petri.Golden;
import petri.life.rule.Rule;
import petri.protocol.Json;

/** Soups too large to list, as the seeds that the page makes them from and the checksums that they lead to. */
class GoldenSoupsTest {
    private static final int SOUPS = 36;
    private static final int GENERATIONS = 50;

    @Test
    void theSoupsThatThePageIsHeldToAreTheEnginesOwn() throws IOException {
        Random random = new Random(1);
        List<String> soups = new ArrayList<>();
        for (int seed = 1; seed <= SOUPS; seed++) {
            Topology topology = Topology.values()[seed % 3];
            String rule = seed % 2 == 0 ? "B3/S23" : "B" + counts(random, 2) + "/S" + counts(random, 0);
            int width = 3 + random.nextInt(200);
            int height = 3 + random.nextInt(200);
            int colours = List.of(1, 2, 2, 3, 9).get(seed % 5);
            Board board = new Board(new World(topology, width, height, Rule.parse(rule)));
            fill(board, width, height, colours, seed);
            for (int generation = 0; generation < GENERATIONS; generation++) {
                board.step();
            }
            soups.add(Json.write(Json.MAPPER
                    .createObjectNode()
                    .put("seed", seed)
                    .putPOJO("topology", topology)
                    .put("width", width)
                    .put("height", height)
                    .put("rule", rule)
                    .put("colours", colours)
                    .put("generations", GENERATIONS)
                    .put("checksum", board.lockstepChecksum())));
        }
        Golden.assertMatches("soups.json", "{\"soups\":[\n" + String.join(",\n", soups) + "\n]}\n");
    }

    private static String counts(Random random, int least) {
        StringBuilder counts = new StringBuilder();
        for (int count = least; count <= 8; count++) {
            counts.append(random.nextBoolean() ? count : "");
        }
        return counts.toString();
    }

    /** Uses the MINSTD generator, whose products a JavaScript number holds exactly. */
    private static void fill(Board board, int width, int height, int colours, long state) {
        for (int i = 0; i < width * height; i++) {
            state = state * 48_271 % Integer.MAX_VALUE;
            int colour = 1 + (int) (state % (3 * colours));
            if (colour <= colours) {
                board.set(i % width, i / width, colour);
            }
        }
    }
}
