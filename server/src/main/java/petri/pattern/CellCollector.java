package petri.pattern;

import java.util.Arrays;
import java.util.Locale;
import petri.error.InvalidInputException;
import petri.life.CellList;

/** Gathers a file's live cells, in any order and at any distance from the origin, and enforces the limits on them. */
final class CellCollector {
    /** Relative to the first cell, so that they fit an int wherever the pattern lies. */
    private final CellList.Builder offsets = new CellList.Builder();

    private long firstX;
    private long firstY;
    private long left = Long.MAX_VALUE;
    private long top = Long.MAX_VALUE;
    private long right = Long.MIN_VALUE;
    private long bottom = Long.MIN_VALUE;

    /** Refuses at once if that many more cells would pass the limit. */
    void expect(long count) {
        if (count > PatternReader.MAX_CELLS - offsets.size()) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "The pattern has too many cells: the limit is %,d live cells",
                    PatternReader.MAX_CELLS));
        }
    }

    void add(long x, long y, int colour) {
        expect(1);
        if (isEmpty()) {
            firstX = x;
            firstY = y;
        }
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
        if (right - left >= Integer.MAX_VALUE || bottom - top >= Integer.MAX_VALUE) {
            throw tooWide();
        }
        offsets.add((int) (x - firstX), (int) (y - firstY), colour);
    }

    static InvalidInputException tooWide() {
        return new InvalidInputException(
                String.format(Locale.ROOT, "The pattern is too large: a side may span %,d cells", Integer.MAX_VALUE));
    }

    int size() {
        return offsets.size();
    }

    boolean isEmpty() {
        return size() == 0;
    }

    long left() {
        return left;
    }

    long top() {
        return top;
    }

    int width() {
        return isEmpty() ? 0 : (int) (right - left + 1);
    }

    int height() {
        return isEmpty() ? 0 : (int) (bottom - top + 1);
    }

    /**
     * Each position once, in reading order, with the bounding box at 0,0. In a coloured file, cells from a format
     * without states have the first colour.
     */
    CellList sorted(boolean coloured) {
        CellList given = offsets.build();
        long[] keys = new long[given.size()];
        Arrays.setAll(keys, i -> key(given, i));
        Arrays.sort(keys);
        byte[] colours = new byte[keys.length];
        for (int i = 0; i < keys.length; i++) {
            if (coloured && given.colour(i) > 1) {
                colours[Arrays.binarySearch(keys, key(given, i))] = (byte) given.colour(i);
            }
        }
        CellList.Builder sorted = new CellList.Builder();
        for (int i = 0; i < keys.length; i++) {
            if (i == 0 || keys[i] != keys[i - 1]) {
                sorted.add((int) keys[i], (int) (keys[i] >> Integer.SIZE), coloured ? Math.max(colours[i], 1) : 0);
            }
        }
        return sorted.build();
    }

    private long key(CellList given, int index) {
        return ((firstY - top + given.y(index)) << Integer.SIZE) | (firstX - left + given.x(index));
    }
}
