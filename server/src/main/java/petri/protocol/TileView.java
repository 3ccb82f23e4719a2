package petri.protocol;

import java.util.function.Consumer;
import petri.life.Rect;
import petri.life.TilePosition;
import petri.life.Tiles;
import petri.life.Topology;
import petri.life.World;

/** A view grown to whole tiles. On a torus it may wrap. */
public record TileView(World world, int column, int row, int columns, int rows) {
    private record Span(int first, int count) {}

    public static TileView covering(World world, Rect asked) {
        Span across = span(world, asked.x(), asked.width(), world.width());
        Span down = span(world, asked.y(), asked.height(), world.height());
        return new TileView(world, across.first, down.first, across.count, down.count);
    }

    public Rect area() {
        return new Rect(
                column * Tiles.SIDE,
                row * Tiles.SIDE,
                length(column, columns, world.width()),
                length(row, rows, world.height()));
    }

    public boolean contains(TilePosition tile) {
        return within(tile.column() - column, columns, world.tileColumns())
                && within(tile.row() - row, rows, world.tileRows());
    }

    public long tileCount() {
        return (long) columns * rows;
    }

    public void forEachTile(Consumer<TilePosition> visitor) {
        for (int down = 0; down < rows; down++) {
            for (int across = 0; across < columns; across++) {
                visitor.accept(new TilePosition(
                        wrap(column + across, world.tileColumns()), wrap(row + down, world.tileRows())));
            }
        }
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
        int tiles = Tiles.index(side + Tiles.SIDE - 1);
        boolean includesLast = world.bounded() && first + count >= tiles;
        return (long) count * Tiles.SIDE - (includesLast ? tiles * Tiles.SIDE - side : 0);
    }

    private static Span span(World world, int start, long length, int side) {
        long last = start + length - 1;
        return switch (world.topology()) {
            case PLANE -> between(start, (int) Math.min(Integer.MAX_VALUE, last));
            case WALLED -> between(Math.max(0, Math.min(side - 1, start)), (int) Math.max(0, Math.min(side - 1, last)));
            case TORUS -> {
                int tiles = Tiles.index(side + Tiles.SIDE - 1);
                int from = Math.floorMod(start, side);
                long to = from + Math.min(length, side) - 1;
                int lastTile = to < side ? Tiles.index((int) to) : tiles + Tiles.index((int) to - side);
                int count = lastTile - Tiles.index(from) + 1;
                yield count >= tiles ? new Span(0, tiles) : new Span(Tiles.index(from), count);
            }
        };
    }

    private static Span between(int first, int last) {
        return new Span(Tiles.index(first), Tiles.index(last) - Tiles.index(first) + 1);
    }
}
