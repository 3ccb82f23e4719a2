package petri.life;

import java.util.Random;
import java.util.stream.Stream;
import petri.life.rule.Rule;
import petri.life.rule.RuleNames;
import petri.life.rule.Rules;

/** Random worlds and boards for tests and benchmarks. */
public final class Soups {
    private static final int[] AWKWARD_SIDES = {3, 4, 17, 63, 64, 65, 66, 127, 128, 129};

    private Soups() {}

    /** Any topology, a side that is likely to end near a tile's edge, and Life or any other rule. */
    public static World anyWorld(Random random) {
        Rule rule = switch (random.nextInt(7)) {
            case 0, 2 -> Rules.any(random);
            case 3 -> Rules.GENERATIONS.rule(random);
            case 4 ->
                Rule.parse(
                        RuleNames.ALL.get(random.nextInt(RuleNames.ALL.size())).rule());
            case 1 -> Rule.of(1 << 3, random.nextInt(512));
            default -> Rule.LIFE;
        };
        return new World(Topology.values()[random.nextInt(3)], side(random), side(random), rule);
    }

    /** The same, with no Generations rule. */
    public static World anyTwoStateWorld(Random random) {
        return Stream.generate(() -> anyWorld(random))
                .filter(world -> !world.rule().toString().matches(".*/\\d+[HV]?"))
                .findFirst()
                .orElseThrow();
    }

    /** A bounded world, 35% alive in the colours from 1 to {@code colours}. */
    public static Board soup(World world, int colours, long seed) {
        Board board = new Board(world);
        sprinkle(world, world.area(), colours, new Random(seed), board::set);
        return board;
    }

    /** Visits 35% of an area's cells, as far as the world has them. */
    public static void sprinkle(World world, Rect area, int colours, Random random, Cells.Visitor visitor) {
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                if (random.nextInt(100) < 35 && world.accepts(x, y)) {
                    visitor.visit(x, y, 1 + random.nextInt(colours));
                }
            }
        }
    }

    /** The same, where about a third of the cells are dying if the rule has such. */
    public static void sprinkleStates(World world, Rect area, int colours, Random random, Cells.Visitor visitor) {
        int lastAge = world.rule().lastAge();
        sprinkle(world, area, colours, random, (x, y, colour) -> {
            int age = lastAge == 0 || random.nextInt(3) > 0 ? 0 : 1 + random.nextInt(lastAge);
            visitor.visit(x, y, Cell.of(colour, age));
        });
    }

    /** A small area across a seam or a corner between tiles. */
    public static Rect nearSeam(Random random) {
        return new Rect(
                64 * random.nextInt(2) - random.nextInt(16),
                64 * random.nextInt(2) - random.nextInt(16),
                3 + random.nextInt(20),
                3 + random.nextInt(20));
    }

    private static int side(Random random) {
        return random.nextBoolean() ? AWKWARD_SIDES[random.nextInt(AWKWARD_SIDES.length)] : 3 + random.nextInt(140);
    }
}
