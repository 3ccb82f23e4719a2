package petri.game.command;

import java.util.Optional;
import petri.game.EditKind;
import petri.game.TypeTag;
import petri.game.undo.Overwrite;
import petri.life.Board;
import petri.life.BoardPatch;
import petri.life.Rect;

/** Sets the cells of a large {@link Stamp}. */
@TypeTag("Paste")
public record StampPatch(BoardPatch patch) implements Edit, PatchChange {
    @Override
    public EditKind kind() {
        return EditKind.PLACE;
    }

    @Override
    public Optional<Rect> changedArea() {
        return patch.bounds();
    }

    @Override
    public Overwrite paint(Board board, int colour) {
        patch.applyTo(board);
        return Overwrite.of(patch);
    }
}
