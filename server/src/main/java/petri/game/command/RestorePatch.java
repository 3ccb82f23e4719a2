package petri.game.command;

import petri.game.EditKind;
import petri.game.TypeTag;
import petri.game.undo.Overwrite;
import petri.life.Board;
import petri.life.BoardPatch;

/** The cells that a {@link Restore} changed. For an undo it counts as having set the whole board. */
@TypeTag("Restored")
public record RestorePatch(BoardPatch patch) implements Edit, PatchChange {
    @Override
    public EditKind kind() {
        return EditKind.RESTORE;
    }

    @Override
    public boolean leavesLegalBoard() {
        return true;
    }

    @Override
    public Overwrite paint(Board board, int colour) {
        patch.applyTo(board);
        return Overwrite.replacingAll(board.image());
    }
}
