package petri.pattern.read;

import petri.error.InvalidInputException;
import petri.pattern.Notation;

/** The position in run-length data, and the run that is being read. A run may go on over the end of a line. */
public final class Runs {
    /** There is a capital for each of the first states, and a prefix for each further set of as many. */
    public static final int CAPITALS = 24;

    private final CellCollector cells;
    private long x;
    private long y;
    /** The count before the next letter, or -1. */
    private long count = -1;

    private int prefix;

    Runs(CellCollector cells, long firstRow) {
        this.cells = cells;
        this.y = firstRow;
    }

    /** Takes a digit, a dot or a {@code $}, which mean the same in every such format. False for anything else. */
    boolean takeShared(char c) {
        if (hasPrefix()) {
            return false;
        } else if (c >= '0' && c <= '9') {
            count = Math.max(count, 0) * 10 + c - '0';
            if (count > Integer.MAX_VALUE) {
                throw new InvalidInputException("A run's count is too large");
            }
        } else if (c == '.') {
            add(Notation.NO_CELL);
        } else if (c == '$') {
            y += takeCount();
            x = 0;
        } else {
            return false;
        }
        return true;
    }

    /** Notes which set of states the next capital is from. */
    void prefix(int set) {
        prefix = set;
    }

    boolean hasPrefix() {
        return prefix > 0;
    }

    int state(char capital) {
        return prefix * CAPITALS + capital - 'A' + 1;
    }

    /** Ends the run, with cells of a value or with {@link Notation#NO_CELL}. */
    void add(int value) {
        long length = takeCount();
        if (value != Notation.NO_CELL) {
            cells.expect(length);
            for (long i = 0; i < length; i++) {
                cells.add(x + i, y, value);
            }
        }
        x += length;
    }

    void requireWhole() {
        if (count >= 0 || hasPrefix()) {
            throw new InvalidInputException("The data is cut short in the middle of a run");
        }
    }

    /** Golly reads a count of 0 as 1. */
    private long takeCount() {
        long length = Math.max(count, 1);
        count = -1;
        prefix = 0;
        return length;
    }
}
