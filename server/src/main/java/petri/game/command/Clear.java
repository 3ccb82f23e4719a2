package petri.game.command;

import java.util.Set;
import petri.game.EditKind;
import petri.game.TypeTag;
import petri.game.undo.Overwrite;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.Footprint;

/** Kills every cell. */
@TypeTag("Clear")
public record Clear() implements DirectCommand, Edit {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS, Right.DRAWING);
    }

    @Override
    public EditKind kind() {
        return EditKind.CLEAR;
    }

    @Override
    public Footprint footprint(Board board, int colour, int planeTileLimit) {
        return Footprint.of(BoardImage.EMPTY);
    }

    @Override
    public long cellsTouched(Board board) {
        return 0;
    }

    @Override
    public Overwrite paint(Board board, int colour) {
        board.load(BoardImage.EMPTY);
        return Overwrite.replacingAll(BoardImage.EMPTY);
    }
}
