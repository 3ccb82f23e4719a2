package petri.pattern.read;

import java.util.Arrays;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Rect;

/** Keeps cells in a list, whose size does not depend on how far apart they lie. */
final class ListCellStore implements CellStore<CellList> {
    private final CellList.Builder cells = new CellList.Builder();

    @Override
    public void add(int x, int y, int value) {
        cells.add(x, y, value);
    }

    @Override
    public CellList finish(boolean coloured) {
        CellList given = cells.build();
        Rect box = given.bounds().orElse(new Rect(0, 0, 0, 0));
        long[] keys = new long[given.size()];
        Arrays.setAll(keys, i -> sortKey(given, i, box));
        Arrays.sort(keys);
        short[] values = new short[keys.length];
        for (int i = 0; i < keys.length; i++) {
            if (given.value(i) > 1) {
                values[Arrays.binarySearch(keys, sortKey(given, i, box))] = (short) given.value(i);
            }
        }
        CellList.Builder sorted = new CellList.Builder();
        for (int i = 0; i < keys.length; i++) {
            if (i == 0 || keys[i] != keys[i - 1]) {
                sorted.add((int) keys[i], (int) (keys[i] >> Integer.SIZE), Cell.orColour(values[i], coloured ? 1 : 0));
            }
        }
        return sorted.build();
    }

    /** The cell's y within the box, and then its x. */
    private static long sortKey(CellList cells, int index, Rect box) {
        return ((long) (cells.y(index) - box.y()) << Integer.SIZE) | (cells.x(index) - box.x());
    }
}
