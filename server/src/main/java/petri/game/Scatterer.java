package petri.game;

import static java.util.Objects.requireNonNullElse;

import petri.life.Board;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.Tile;
import petri.life.TileCells;
import petri.life.World;

/** Toggles cells at random. Journals hold only the seed, so the numbers drawn here must never change. */
final class Scatterer {
    private long state;

    private Scatterer(long seed) {
        state = seed;
    }

    static void scatter(Board board, Command.Scatter scatter, int colour) {
        World world = board.world();
        Rect area = requireNonNullElse(scatter.area(), world.area());
        Scatterer random = new Scatterer(scatter.seed());
        long threshold = (long) (scatter.percent() / 100 * (1L << 53));
        for (long row = area.y(); row < area.bottom(); row++) {
            int y = world.wrapY(row);
            int column = Tile.index(world.wrapX(area.x()));
            long chosen = 0;
            for (long across = area.x(); across < area.right(); across++) {
                int x = world.wrapX(across);
                if (Tile.index(x) != column) {
                    toggle(board, column, y, chosen, colour);
                    column = Tile.index(x);
                    chosen = 0;
                }
                chosen |= (random.next() >>> 11 < threshold ? 1L : 0L) << Tile.offset(x);
            }
            toggle(board, column, y, chosen, colour);
        }
    }

    private static void toggle(Board board, int column, int y, long chosen, int colour) {
        long alive = board.tileAt(column, Tile.index(y))
                .map(Tile::cells)
                .orElse(TileCells.NONE)
                .alive()[Tile.offset(y)];
        board.paint(column, y, chosen & alive, Colours.DEAD);
        board.paint(column, y, chosen & ~alive, colour);
    }

    /** SplitMix64. */
    private long next() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
