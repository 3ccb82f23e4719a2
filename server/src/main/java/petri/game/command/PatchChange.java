package petri.game.command;

import petri.life.Board;
import petri.life.BoardPatch;
import petri.life.Footprint;

/** A change of cells that is held as a patch. */
interface PatchChange extends CellChange {
    /** A sparse patch compresses to about this much for each cell. */
    int BYTES_PER_CELL = 3;

    BoardPatch patch();

    @Override
    default Footprint footprint(Board board, int colour, int planeTileLimit) {
        return Footprint.of(patch().born());
    }

    @Override
    default long sizeBytes() {
        return Math.min(patch().sizeBytes(), BYTES_PER_CELL * patch().cellCount());
    }

    /** Whole rows are painted at once, so a dense patch costs far less than its cells. */
    @Override
    default long cellsTouched(Board board) {
        return Math.min(patch().cellCount(), patch().sizeBytes());
    }
}
