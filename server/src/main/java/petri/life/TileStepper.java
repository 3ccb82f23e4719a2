package petri.life;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.life.rule.Rule;

/** Steps a board's tiles in {@linkplain TileBatch batches}, each with the kernel for its kind of palette, or as {@linkplain SoupStepper soup}. */
final class TileStepper {
    /** A batch is larger than a small board, so boards share them. */
    private static final ThreadLocal<TileBatch> BATCHES = ThreadLocal.withInitial(TileBatch::new);

    private static final ThreadLocal<SoupStepper> SOUP_STEPPERS = ThreadLocal.withInitial(SoupStepper::new);

    private final Rule rule;
    private final boolean isLife;
    private final @Nullable Kernel[] kernels = new Kernel[Kernel.KINDS];

    TileStepper(Rule rule) {
        this.rule = rule;
        this.isLife = rule.isLife();
    }

    /**
     * Works out the tiles' due rows from one phase into the other, and notes in each tile what that changed.
     *
     * @param colours every colour that has been put on the board
     */
    void step(List<Tile> tiles, int phase, int colours) {
        int routes = 0;
        for (int i = 0; i < tiles.size(); i++) {
            routes |= 1 << route(tiles.get(i), phase, colours);
        }
        for (; routes != 0; routes &= routes - 1) {
            int route = Integer.numberOfTrailingZeros(routes);
            if (route == Tile.AS_SOUP) {
                stepSoup(tiles, phase);
            } else {
                stepBatches(tiles, phase, route);
            }
        }
    }

    private int route(Tile tile, int phase, int colours) {
        // Two colours cannot tie under Life, so a tile that has both can have no third around it.
        boolean hasAll = isLife && tile.cells(phase).colours == colours && Integer.bitCount(colours) == 2;
        tile.palette = hasAll || Colours.rest(colours) == 0 ? colours : tile.coloursAround(phase);
        tile.route = isLife && SoupStepper.suits(tile, phase) ? Tile.AS_SOUP : Kernel.kindOf(tile.palette);
        if (tile.route != Tile.AS_SOUP && kernels[tile.route] == null) {
            kernels[tile.route] = new Kernel(rule, tile.palette);
        }
        return tile.route;
    }

    private static void stepSoup(List<Tile> tiles, int phase) {
        SoupStepper soup = SOUP_STEPPERS.get();
        for (int i = 0; i < tiles.size(); i++) {
            if (tiles.get(i).route == Tile.AS_SOUP) {
                soup.stepLine(tiles.get(i), phase);
            }
        }
    }

    private void stepBatches(List<Tile> tiles, int phase, int kind) {
        TileBatch batch = BATCHES.get();
        batch.begin(requireNonNull(kernels[kind]), phase);
        for (int i = 0; i < tiles.size(); i++) {
            if (tiles.get(i).route == kind) {
                batch.add(tiles.get(i));
            }
        }
        batch.run();
    }
}
