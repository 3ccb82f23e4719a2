package petri.life;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import petri.life.rule.Rule;

/** The tiles in which an edit may bring cells to life, and in which colours. It tells how much a board may grow. */
public final class Footprint {
    private final Map<TilePosition, Integer> colours = new HashMap<>();

    /** The rule that the board has afterwards, if that changes. */
    private @Nullable Rule newRule;

    /** Of a change of rule, which brings no cell to life, but gives every tile room for that rule's ages. */
    public static Footprint ofRule(Rule rule) {
        Footprint footprint = new Footprint();
        footprint.newRule = rule;
        return footprint;
    }

    public static Footprint of(BoardImage born) {
        Footprint footprint = new Footprint();
        born.parts()
                .forEach(part ->
                        footprint.colours.put(part.position(), part.cells().colours()));
        return footprint;
    }

    /** Of single cells, where colour 0 stands for {@code colour}. */
    public static Footprint of(World world, Cells cells, int colour) {
        Footprint footprint = new Footprint();
        cells.forEach(
                (x, y, own) -> footprint.add(world.wrapX(x), world.wrapY(y), Cell.colour(Cell.orColour(own, colour))));
        return footprint;
    }

    /** Of every cell of a rectangle. On a plane it stops past {@code tileLimit} tiles. */
    public static Footprint of(World world, Rect area, int colour, int tileLimit) {
        Footprint footprint = new Footprint();
        new Region(world, area)
                .tiles()
                .limit(world.bounded() ? Long.MAX_VALUE : tileLimit + 1L)
                .forEach(position -> footprint.colours.put(position, 1 << colour));
        return footprint;
    }

    /** Roughly the heap that these tiles take under a rule. */
    public long sizeBytes(Rule rule) {
        return colours.values().stream()
                .mapToLong(present -> TileCells.sizeBytes(present, rule.ageBits()))
                .sum();
    }

    /** The tiles that a board lacks. */
    public long tilesAddedTo(Board board) {
        return colours.keySet().stream()
                .filter(position -> !board.hasTile(position))
                .count();
    }

    /** The most by which {@link Board#sizeBytes()} can grow. */
    public long bytesAddedTo(Board board) {
        int ageBits = board.world().rule().ageBits();
        long added = newRule == null
                ? 0
                : board.tileCount()
                        * Math.max(
                                0,
                                Tiles.leastBytes(newRule)
                                        - Tiles.leastBytes(board.world().rule()));
        for (Map.Entry<TilePosition, Integer> tile : colours.entrySet()) {
            TilePosition position = tile.getKey();
            int present = board.cellsAt(position.column(), position.row()).colours();
            added += TileCells.sizeBytes(present | tile.getValue(), ageBits)
                    - (board.hasTile(position) ? TileCells.sizeBytes(present, ageBits) : 0);
        }
        return added;
    }

    private void add(int x, int y, int colour) {
        colours.merge(TilePosition.ofCell(x, y), 1 << colour, (some, more) -> some | more);
    }
}
