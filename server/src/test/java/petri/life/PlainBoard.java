package petri.life;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import petri.life.rule.Neighbourhood;
import petri.life.rule.Rule;

/** The rule, cell by cell and as plainly as possible: the reference that the engine is held against. */
public final class PlainBoard {
    public record At(int x, int y) {}

    private final World world;
    private Map<At, Integer> cells = new HashMap<>();

    public PlainBoard(World world) {
        this.world = world;
    }

    public static Map<At, Integer> mapOf(Cells cells) {
        Map<At, Integer> map = new HashMap<>();
        cells.forEach((x, y, colour) -> map.put(new At(x, y), colour));
        return map;
    }

    public Map<At, Integer> cells() {
        return cells;
    }

    public void set(int x, int y, int colour) {
        cells.compute(new At(world.wrapX(x), world.wrapY(y)), (at, old) -> colour == 0 ? null : colour);
    }

    public void step() {
        Rule rule = world.rule();
        Map<At, Integer> windows = new HashMap<>();
        Map<At, List<Integer>> parents = new HashMap<>();
        cells.forEach((at, value) -> {
            windows.putIfAbsent(at, 0);
            for (int dy = -1; dy <= 1 && Cell.isAlive(value); dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    if (!world.bounded() || world.accepts(at.x - dx, at.y - dy)) {
                        At near = new At(world.wrapX(at.x - dx), world.wrapY(at.y - dy));
                        windows.merge(near, Neighbourhood.bit(dx, dy), Integer::sum);
                        if ((rule.neighbourhood().mask() & Neighbourhood.bit(dx, dy)) != 0) {
                            parents.computeIfAbsent(near, key -> new ArrayList<>())
                                    .add(value);
                        }
                    }
                }
            }
        });
        Map<At, Integer> next = new HashMap<>();
        windows.forEach((at, window) -> {
            int value = cells.getOrDefault(at, Colours.DEAD);
            if (rule.lives(window) && !Cell.isDying(value)) {
                next.put(at, value == Colours.DEAD ? commonest(parents.get(at)) : value);
            } else if (value != Colours.DEAD && Cell.age(value) < rule.lastAge()) {
                next.put(at, Cell.of(Cell.colour(value), Cell.age(value) + 1));
            }
        });
        cells = next;
    }

    private static int commonest(List<Integer> colours) {
        int most = colours.stream()
                .mapToInt(colour -> Collections.frequency(colours, colour))
                .max()
                .orElseThrow();
        List<Integer> leaders = colours.stream()
                .filter(colour -> Collections.frequency(colours, colour) == most)
                .distinct()
                .toList();
        return leaders.size() == 1 ? leaders.get(0) : Colours.NEUTRAL;
    }
}
