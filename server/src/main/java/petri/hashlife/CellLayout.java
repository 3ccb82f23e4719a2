package petri.hashlife;

import petri.life.Cell;
import petri.life.Colours;
import petri.life.rule.Rule;

/**
 * The planes of bits in a tree's leaves: the live cells, the binary digits of a dying cell's age, and the live or dying
 * cells of each colour. Colour never changes who lives, so a pattern of one colour has no plane for it.
 */
final class CellLayout {
    static final int ALIVE = 0;
    static final int FIRST_AGE = 1;

    private final Rule rule;
    private final int ageBits;
    private final int colours;

    /** @param present the set of colours that the pattern starts with */
    CellLayout(Rule rule, int present) {
        this.rule = rule;
        this.ageBits = rule.ageBits();
        if (Colours.rest(present) == 0) {
            colours = present == 0 ? 1 << 1 : present;
        } else {
            boolean threeParents =
                    rule.totals().filter(totals -> totals.births() == 1 << 3).isPresent();
            // A tie gives a neutral cell, and three parents of two colours cannot tie.
            colours = threeParents && Integer.bitCount(present) == 2 ? present : present | 1 << Colours.NEUTRAL;
        }
    }

    Rule rule() {
        return rule;
    }

    int ageBits() {
        return ageBits;
    }

    /** The set of colours that can ever occur. */
    int colours() {
        return colours;
    }

    boolean isColoured() {
        return Colours.rest(colours) != 0;
    }

    int firstColourPlane() {
        return FIRST_AGE + ageBits;
    }

    int planes() {
        return firstColourPlane() + (isColoured() ? Integer.bitCount(colours) : 0);
    }

    /** A plane that holds the live cells of this colour, and no other live cells. */
    int planeOfColour(int colour) {
        return isColoured() ? firstColourPlane() + Integer.bitCount(colours & (1 << colour) - 1) : ALIVE;
    }

    /** The live and dying cells in a row of a leaf. */
    long occupiedRow(Leaves leaves, int leaf, int y) {
        long row = 0;
        for (int plane = ALIVE; plane < firstColourPlane(); plane++) {
            row |= leaves.row(leaf, plane, y);
        }
        return row;
    }

    /** The live and dying cells of one colour in a row of a leaf. */
    long occupiedRow(Leaves leaves, int leaf, int colour, int y) {
        return isColoured() ? leaves.row(leaf, planeOfColour(colour), y) : occupiedRow(leaves, leaf, y);
    }

    /** Gives the dead cells in {@code mask} of a row a {@linkplain Cell value}, in a leaf that is being filled. */
    void paint(long[] leaf, int y, long mask, int value) {
        int age = Cell.age(value);
        Leaves.addToRow(leaf, ALIVE, y, age == 0 ? mask : 0);
        for (int bit = 0; bit < ageBits; bit++) {
            Leaves.addToRow(leaf, FIRST_AGE + bit, y, mask * (age >> bit & 1));
        }
        if (isColoured()) {
            Leaves.addToRow(leaf, planeOfColour(Cell.colour(value)), y, mask);
        }
    }

    /** The {@linkplain Cell value} of a cell of a leaf. */
    int valueAt(Leaves leaves, int leaf, int x, int y) {
        for (int left = colours; left != 0; left = Colours.rest(left)) {
            if ((occupiedRow(leaves, leaf, Colours.first(left), y) >> x & 1) != 0) {
                int age = 0;
                for (int bit = 0; bit < ageBits; bit++) {
                    age |= (int) (leaves.row(leaf, FIRST_AGE + bit, y) >> x & 1) << bit;
                }
                return Cell.of(Colours.first(left), age);
            }
        }
        return Colours.DEAD;
    }
}
