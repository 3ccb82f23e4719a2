package petri.pattern.read;

import java.util.Locale;
import petri.life.TiledCells;

/** Keeps cells in tiles, whose size does not depend on how full they are. */
final class TileCellStore implements CellStore<TiledCells> {
    private final TiledCells.Builder tiles = new TiledCells.Builder();
    private final long maxBytes;

    TileCellStore(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    @Override
    public void add(int x, int y, int value) {
        tiles.add(x, y, value);
        if (tiles.sizeBytes() > maxBytes) {
            throw new PatternTooLargeException(String.format(
                    Locale.ROOT,
                    "The pattern is too large to open: it covers at least %,d tiles of 64x64 cells",
                    tiles.tileCount()));
        }
    }

    @Override
    public TiledCells finish(boolean coloured) {
        return tiles.build(coloured);
    }
}
