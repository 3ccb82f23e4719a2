package petri.game.command;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import petri.game.EditKind;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;
import petri.game.undo.UndoLog;
import petri.life.BoardPatch;
import petri.life.Rect;

/**
 * The outcome of an {@link Undo} or a {@link Redo}, so that no replay has to work it out again.
 *
 * @param edits the numbers of the edits concerned, in rising order
 * @param stand whether they are put back
 * @param patch the cells of the public board that change
 * @param bases the undo log's renewed boards, which are not stored
 */
@TypeTag("Revision")
public record UndoOutcome(List<Long> edits, boolean stand, BoardPatch patch, List<UndoLog.Base> bases)
        implements Effect, PatchChange {
    private static final int BYTES_PER_EDIT = 4;

    public UndoOutcome {
        bases = requireNonNullElse(bases, List.of());
    }

    @Override
    public EditKind kind() {
        return stand ? EditKind.REDO : EditKind.UNDO;
    }

    @Override
    public Optional<Rect> changedArea() {
        return patch.bounds();
    }

    @Override
    public boolean leavesLegalBoard() {
        return true;
    }

    @Override
    public long sizeBytes() {
        return PatchChange.super.sizeBytes() + (long) BYTES_PER_EDIT * edits.size();
    }

    @Override
    public void check(GameState game, Player sender) {
        game.mode().edits().requireKept(edits);
        game.mode().checkUndo(sender, this);
    }

    @Override
    public void apply(GameState game, Player sender) {
        game.mode().applyUndo(sender, this);
    }
}
