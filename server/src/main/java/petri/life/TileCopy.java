package petri.life;

/** A copy of a tile's cells that can be overwritten without allocating. It starts empty. */
public final class TileCopy {
    private final TileCells cells = new TileCells();

    public TileCells cells() {
        return cells;
    }

    public void copyFrom(TileCells source) {
        if (source.colours != cells.colours) {
            cells.releasePlanesBut(source.colours);
        }
        cells.copyFrom(source);
    }
}
