package petri.life;

/** Where a tile is, counted in tiles. It is comparable so that a hash map stays fast whatever positions it gets. */
public record TilePosition(int column, int row) implements Comparable<TilePosition> {
    /** The tile that holds a cell. */
    public static TilePosition ofCell(int x, int y) {
        return new TilePosition(Tiles.index(x), Tiles.index(y));
    }

    /** By row, and then by column. */
    @Override
    public int compareTo(TilePosition other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }
}
