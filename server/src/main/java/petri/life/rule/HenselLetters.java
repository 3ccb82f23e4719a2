package petri.life.rule;

import java.util.List;

/**
 * Alan Hensel's letters, which tell apart the ways in which some number of Moore neighbours can lie, however they are turned
 * or mirrored. A set of letters is an int with bit {@code i} set for letter {@code i} of {@link #of}.
 */
final class HenselLetters {
    /** For none to four neighbours. The one way in which none can lie has no letter, and a space stands for it. */
    private static final List<String> LETTERS = List.of(" ", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz");

    /** A window for each of those letters. */
    private static final int[][] EXAMPLES = {
        {0},
        {0400, 0200},
        {0600, 0500, 0240, 0050, 0410, 0104},
        {0640, 0504, 0250, 0700, 0340, 0214, 0540, 0304, 0450, 0414},
        {0740, 0505, 0252, 0550, 0254, 0614, 0704, 0314, 0650, 0454, 0344, 0514, 0154}
    };

    private static final int MASK = Neighbourhood.MOORE.mask();
    private static final byte[] INDEX_BY_WINDOW = indexByWindow();

    private HenselLetters() {}

    /** The letters of a number of neighbours, in alphabetical order. */
    static String of(int count) {
        return LETTERS.get(Math.min(count, 8 - count));
    }

    /** The set that holds just the letter of a window's neighbours. */
    static int letterOf(int window) {
        return 1 << INDEX_BY_WINDOW[window & MASK];
    }

    private static byte[] indexByWindow() {
        byte[] indices = new byte[Neighbourhood.WINDOWS];
        for (int count = 0; count < EXAMPLES.length; count++) {
            for (byte index = 0; index < EXAMPLES[count].length; index++) {
                int window = EXAMPLES[count][index];
                // Two mirrors, taken in turn, lead through all eight symmetries.
                for (int symmetry = 0; symmetry < 8; symmetry++) {
                    indices[window] = index;
                    // Five to eight neighbours have the letter of the cells that they leave dead.
                    if (count < 4) {
                        indices[window ^ MASK] = index;
                    }
                    window = mirrored(window, symmetry % 2 == 0);
                }
            }
        }
        return indices;
    }

    /** Mirrored in the diagonal, or else left to right. */
    private static int mirrored(int window, boolean diagonally) {
        int image = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if ((window & Neighbourhood.bit(dx, dy)) != 0) {
                    image |= diagonally ? Neighbourhood.bit(dy, dx) : Neighbourhood.bit(-dx, dy);
                }
            }
        }
        return image;
    }
}
