package petri.pattern.read;

import java.util.Locale;
import petri.error.InvalidInputException;

/** Gathers a file's live and dying cells, in any order and at any distance from the origin, and enforces the limits on them. */
final class CellCollector {
    /** Gets positions relative to the first cell, so that they fit an int wherever the pattern lies. */
    private final CellStore<?> store;

    private final int maxCells;
    private int size;
    private long firstX;
    private long firstY;
    private long left = Long.MAX_VALUE;
    private long top = Long.MAX_VALUE;
    private long right = Long.MIN_VALUE;
    private long bottom = Long.MIN_VALUE;

    CellCollector(CellStore<?> store, int maxCells) {
        this.store = store;
        this.maxCells = maxCells;
    }

    /** Refuses at once if that many more cells would pass the limit. */
    void expect(long count) {
        if (count > maxCells - size) {
            throw new PatternTooLargeException(String.format(
                    Locale.ROOT, "The pattern has too many cells: the limit is %,d live cells", maxCells));
        }
    }

    void add(long x, long y, int value) {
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
        store.add((int) (x - firstX), (int) (y - firstY), value);
        size++;
    }

    static InvalidInputException tooWide() {
        return new InvalidInputException(
                String.format(Locale.ROOT, "The pattern is too large: a side may span %,d cells", Integer.MAX_VALUE));
    }

    int size() {
        return size;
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
}
