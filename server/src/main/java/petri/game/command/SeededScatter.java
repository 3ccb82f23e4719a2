package petri.game.command;

import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.EditKind;
import petri.game.TypeTag;
import petri.game.undo.Overwrite;
import petri.life.Board;
import petri.life.BoardPatch;
import petri.life.Colours;
import petri.life.Footprint;
import petri.life.Rect;
import petri.life.Tiles;
import petri.life.World;

/** A {@link Scatter} with its seed. Journals hold only the seed, so the numbers drawn here must never change. */
@TypeTag("Scatter")
public record SeededScatter(double percent, @Nullable Rect area, long seed) implements Edit {
    @Override
    public EditKind kind() {
        return EditKind.SCATTER;
    }

    @Override
    public void checkBounds(Board board) {
        World world = board.world();
        if (area == null) {
            Refusal.unless(
                    world.bounded(), ErrorCode.BAD_MESSAGE, "On a plane, a scatter needs x, y, width and height");
        } else {
            BoardBounds.requireInside(world, area);
        }
    }

    @Override
    public long cellsTouched(Board board) {
        Rect cells = areaOn(board.world());
        return Math.min(cells.width(), Integer.MAX_VALUE) * Math.min(cells.height(), Integer.MAX_VALUE);
    }

    @Override
    public Footprint footprint(Board board, int colour, int planeTileLimit) {
        return Footprint.of(board.world(), areaOn(board.world()), colour, planeTileLimit);
    }

    @Override
    public Overwrite paint(Board board, int colour) {
        BoardPatch.Builder toggled = new BoardPatch.Builder();
        World world = board.world();
        Rect cells = areaOn(world);
        SplitMix64 random = new SplitMix64(seed);
        long threshold = (long) (percent / 100 * (1L << 53));
        for (long row = cells.y(); row < cells.bottom(); row++) {
            int y = world.wrapY(row);
            int column = Tiles.index(world.wrapX(cells.x()));
            long chosen = 0;
            for (long across = cells.x(); across < cells.right(); across++) {
                int x = world.wrapX(across);
                if (Tiles.index(x) != column) {
                    toggle(board, toggled, column, y, chosen, colour);
                    column = Tiles.index(x);
                    chosen = 0;
                }
                chosen |= (random.next() >>> 11 < threshold ? 1L : 0L) << Tiles.offset(x);
            }
            toggle(board, toggled, column, y, chosen, colour);
        }
        BoardPatch patch = toggled.build();
        patch.applyTo(board);
        return Overwrite.of(patch);
    }

    private Rect areaOn(World world) {
        return area != null ? area : world.area();
    }

    private static void toggle(Board board, BoardPatch.Builder toggled, int column, int y, long chosen, int colour) {
        long alive = board.cellsAt(column, Tiles.index(y)).aliveRow(Tiles.offset(y));
        toggled.paint(column, y, chosen & alive, Colours.DEAD);
        toggled.paint(column, y, chosen & ~alive, colour);
    }

    private static final class SplitMix64 {
        private long state;

        SplitMix64(long seed) {
            state = seed;
        }

        long next() {
            state += 0x9E3779B97F4A7C15L;
            long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
            mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
            return mixed ^ (mixed >>> 31);
        }
    }
}
