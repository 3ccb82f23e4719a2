package petri.life;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/** The number of live cells of each colour that has any. */
public record Population(SortedMap<Integer, Integer> byColour) {
    public static final Population NONE = of(new int[0]);

    /** From counts indexed by colour. */
    public static Population of(int[] counts) {
        SortedMap<Integer, Integer> byColour = new TreeMap<>();
        for (int colour = 1; colour < counts.length; colour++) {
            if (counts[colour] != 0) {
                byColour.put(colour, counts[colour]);
            }
        }
        return new Population(Collections.unmodifiableSortedMap(byColour));
    }

    public int count(int colour) {
        return byColour.getOrDefault(colour, 0);
    }

    public int total() {
        return byColour.values().stream().mapToInt(Integer::intValue).sum();
    }
}
