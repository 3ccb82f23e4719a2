package petri.game.command;

import java.util.Optional;
import petri.game.EditKind;
import petri.life.Board;
import petri.life.Footprint;
import petri.life.Rect;

/** What the limits and other players need to know of an effect that changes cells. */
public interface CellChange {
    EditKind kind();

    /** Where it happens, unless that is the whole board. */
    default Optional<Rect> changedArea() {
        return Optional.empty();
    }

    /** Where it may bring cells to life, given the sender's colour and the most tiles that a plane may have. */
    Footprint footprint(Board board, int colour, int planeTileLimit);

    /** Whether the board that it leaves is known to be within the limit on a plane's tiles. */
    default boolean leavesLegalBoard() {
        return false;
    }

    /** Roughly the bytes of cells that it holds, which take space in queues and in the journal. */
    default long sizeBytes() {
        return 0;
    }

    /** The cells that applying it goes through. */
    long cellsTouched(Board board);
}
