package petri.protocol;

import java.util.ArrayList;
import java.util.List;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Tile;
import petri.life.Topology;
import petri.life.World;

/** A view grown to whole tiles. On a torus it may wrap. */
public record Window(World world, int column, int row, int columns, int rows) {
    private record Span(int first, int count) {}

    public static Window covering(World world, Rect asked) {
        Span across = span(world, asked.x(), asked.width(), world.width());
        Span down = span(world, asked.y(), asked.height(), world.height());
        return new Window(world, across.first, down.first, across.count, down.count);
    }

    public Rect area() {
        return new Rect(
                column * Tile.SIDE,
                row * Tile.SIDE,
                length(column, columns, world.width()),
                length(row, rows, world.height()));
    }

    public boolean contains(Tile tile) {
        return within(tile.column() - column, columns, world.tileColumns())
                && within(tile.row() - row, rows, world.tileRows());
    }

    /** The tiles among {@code candidates} that are in view, found by whichever way looks at fewer. */
    public List<Tile> select(Board board, List<Tile> candidates) {
        if ((long) columns * rows >= candidates.size()) {
            return candidates.stream().filter(this::contains).toList();
        }
        List<Tile> found = new ArrayList<>();
        for (int down = 0; down < rows; down++) {
            for (int across = 0; across < columns; across++) {
                board.tileAt(wrap(column + across, world.tileColumns()), wrap(row + down, world.tileRows()))
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    private boolean within(int distance, int count, int tiles) {
        int wrapped = wrap(distance, tiles);
        return wrapped >= 0 && wrapped < count;
    }

    private int wrap(int index, int tiles) {
        return world.topology() == Topology.TORUS ? Math.floorMod(index, tiles) : index;
    }

    /** The last tile of a bounded board may be narrow. */
    private long length(int first, int count, int side) {
        int tiles = Tile.index(side + Tile.SIDE - 1);
        boolean includesLast = world.bounded() && first + count >= tiles;
        return (long) count * Tile.SIDE - (includesLast ? tiles * Tile.SIDE - side : 0);
    }

    private static Span span(World world, int start, long length, int side) {
        long last = start + length - 1;
        return switch (world.topology()) {
            case PLANE -> between(start, (int) Math.min(Integer.MAX_VALUE, last));
            case WALLED -> between(Math.max(0, Math.min(side - 1, start)), (int) Math.max(0, Math.min(side - 1, last)));
            case TORUS -> {
                int tiles = Tile.index(side + Tile.SIDE - 1);
                int from = Math.floorMod(start, side);
                long to = from + Math.min(length, side) - 1;
                int lastTile = to < side ? Tile.index((int) to) : tiles + Tile.index((int) to - side);
                int count = lastTile - Tile.index(from) + 1;
                yield count >= tiles ? new Span(0, tiles) : new Span(Tile.index(from), count);
            }
        };
    }

    private static Span between(int first, int last) {
        return new Span(Tile.index(first), Tile.index(last) - Tile.index(first) + 1);
    }
}
