package petri.life;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import petri.Api;
import petri.Golden;
import petri.Seeds;
import petri.life.rule.Rule;
import petri.protocol.BinaryOverview;
import petri.protocol.Json;
import petri.protocol.ServerMessage;

class BlocksTest {
    @Test
    void aBlockHasTheCommonestColourAndTheShareOfItsCells() {
        Seeds.forEach(200, random -> {
            Board board = new Board(Soups.anyWorld(random));
            Soups.sprinkle(board.world(), Soups.nearSeam(random), 3, random, board::set);
            Soups.sprinkle(board.world(), Soups.nearSeam(random), 9, random, board::set);
            int side = 16 + random.nextInt(100);
            Rect asked = new Rect(
                    random.nextInt(200) - 130,
                    random.nextInt(200) - 130,
                    1 + random.nextInt(1 << random.nextInt(14)),
                    1 + random.nextInt(300));

            Blocks blocks = random.nextBoolean() ? Blocks.of(board, side) : Blocks.within(board, asked, side);

            assertThat(Math.max(blocks.columns(), blocks.rows())).isBetween(1, side);
            assertThat(blocks.values()).isEqualTo(plainValues(board, blocks));
        });
    }

    @Test
    void theWholePlaneFitsInAPicture() {
        Board board = new Board(World.plane(Rule.LIFE));
        board.set(-World.PLANE_REACH, -World.PLANE_REACH, 1);
        board.set(World.PLANE_REACH, World.PLANE_REACH, 2);

        Blocks blocks = Blocks.within(board, new Rect(Integer.MIN_VALUE, Integer.MIN_VALUE, 1L << 32, 1L << 32), 16);

        assertThat(blocks.values()).startsWith(0x11).endsWith(0x12);
    }

    @Test
    void thePicturesThatThePageIsHeldToAreTheServersOwn() throws IOException {
        List<Map<String, Object>> pictures = new ArrayList<>();
        for (World world : List.of(World.torus(150, 70), World.plane(Rule.LIFE))) {
            Board board = new Board(world);
            for (int soups = 0; soups < 3; soups++) {
                pictures.add(new TreeMap<>(Map.of(
                        "binary", BinaryOverview.encode(Blocks.of(board, 50), board.bounds()),
                        "json", Api.parse(Json.write(new ServerMessage.BoardOverview(Overview.of(board, 50)))))));
                Random random = new Random(pictures.size());
                Soups.sprinkle(world, Soups.nearSeam(random), 4, random, board::set);
            }
        }

        Golden.assertMatches("overview.json", Json.MAPPER.writeValueAsString(Map.of("pictures", pictures)) + "\n");
    }

    private static byte[] plainValues(Board board, Blocks blocks) {
        int[][] counts = new int[blocks.columns() * blocks.rows()][Colours.VALUES];
        board.forEach((x, y, colour) -> {
            int column = Math.floorDiv(x - blocks.x(), blocks.scale());
            int row = Math.floorDiv(y - blocks.y(), blocks.scale());
            if (column >= 0 && row >= 0 && column < blocks.columns() && row < blocks.rows()) {
                counts[row * blocks.columns() + column][colour]++;
            }
        });
        byte[] values = new byte[counts.length];
        for (int i = 0; i < values.length; i++) {
            List<Integer> byColour = IntStream.of(counts[i]).boxed().toList();
            double share = 15.0 * IntStream.of(counts[i]).sum() / blocks.scale() / blocks.scale();
            values[i] = (byte) (byColour.indexOf(Collections.max(byColour)) + 16 * (int) Math.ceil(share));
        }
        return values;
    }
}
