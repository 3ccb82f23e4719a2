package petri.game.command;

import petri.game.EditKind;
import petri.game.TypeTag;
import petri.game.undo.Overwrite;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.Footprint;

/** A restore as format 1 journalled it: with its whole board. */
@TypeTag("Load")
public record FormatOneRestore(BoardImage board) implements Edit {
    @Override
    public EditKind kind() {
        return EditKind.RESTORE;
    }

    @Override
    public long sizeBytes() {
        return board.sizeBytes();
    }

    @Override
    public Footprint footprint(Board current, int colour, int planeTileLimit) {
        return Footprint.of(board);
    }

    @Override
    public long cellsTouched(Board current) {
        return board.sizeBytes();
    }

    @Override
    public Overwrite paint(Board current, int colour) {
        current.load(board);
        return Overwrite.replacingAll(board);
    }
}
