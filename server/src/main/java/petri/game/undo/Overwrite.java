package petri.game.undo;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.BoardPatch;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Footprint;
import petri.life.Rect;
import petri.life.Region;
import petri.life.World;
import petri.life.rule.Rule;

/**
 * An edit as the cells that it set, which is the same whatever board it is replayed on. The parts apply in order.
 *
 * @param erased an area in which every cell is killed
 * @param cells single cells, where colour 0 is dead
 * @param rule the rule from here on, for an entry that changes it
 */
public record Overwrite(
        @Nullable Rect erased,
        CellList cells,
        BoardPatch patch,
        @Nullable Rule rule) {
    /** Larger than any board. */
    private static final Rect EVERYWHERE = new Rect(Integer.MIN_VALUE, Integer.MIN_VALUE, 1L << 32, 1L << 32);

    private static final int OVERHEAD_BYTES = 160;
    private static final int BYTES_PER_CELL = 9;

    /** A shorter list is smaller than a single tile. */
    private static final int SHORT_LIST = 64;

    private Overwrite(@Nullable Rect erased, CellList cells, BoardPatch patch) {
        this(erased, cells, patch, null);
    }

    static Overwrite of(Rule rule) {
        return new Overwrite(null, CellList.EMPTY, BoardPatch.EMPTY, rule);
    }

    public static Overwrite erasing(Rect area) {
        return new Overwrite(area, CellList.EMPTY, BoardPatch.EMPTY);
    }

    public static Overwrite replacingAll(BoardImage board) {
        return new Overwrite(EVERYWHERE, CellList.EMPTY, new BoardPatch(BoardImage.EMPTY, board));
    }

    public static Overwrite of(BoardPatch patch) {
        return new Overwrite(null, CellList.EMPTY, patch);
    }

    /** Keeps the cells as a list or by tile, whichever is smaller. A cell that is listed both dead and alive must be dead
     * first, because by tile it ends up alive. */
    public static Overwrite of(World world, CellList cells) {
        Overwrite listed = new Overwrite(null, cells, BoardPatch.EMPTY);
        if (cells.size() <= SHORT_LIST
                || Footprint.of(world, cells, 1).sizeBytes(world.rule()) * 2 >= listed.sizeBytes()) {
            return listed;
        }
        BoardPatch.Builder patch = new BoardPatch.Builder();
        cells.forEach((x, y, colour) -> patch.set(world.wrapX(x), world.wrapY(y), colour));
        return of(patch.build());
    }

    public void applyTo(Board board) {
        if (erased != null) {
            new Region(board.world(), erased).erase(board);
        }
        cells.forEach(board::set);
        patch.applyTo(board);
        if (rule != null) {
            board.setRule(rule);
        }
    }

    /** The live cells that it sets. What replaces a whole area, as a restore does, is nobody's drawing. */
    long drawnCells() {
        return erased != null
                ? 0
                : patch.born().population()
                        + IntStream.range(0, cells.size())
                                .filter(i -> Cell.isAlive(cells.value(i)))
                                .count();
    }

    /** Roughly the heap that it holds. */
    public long sizeBytes() {
        return OVERHEAD_BYTES + (long) BYTES_PER_CELL * cells.size() + patch.sizeBytes();
    }
}
