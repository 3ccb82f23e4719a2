package petri.game.undo;

import java.util.List;
import java.util.function.Supplier;
import petri.game.GameState;
import petri.game.Moment;
import petri.game.Player;
import petri.game.command.DeferredCommand;
import petri.game.command.Edit;
import petri.game.command.UndoOutcome;

/** Editing and undoing, for a mode whose edits go straight to the public board. */
public final class BoardEdits {
    private final GameState game;

    public BoardEdits(GameState game) {
        this.game = game;
    }

    public void apply(Player sender, Edit edit) {
        Moment before = game.publicBoard().moment();
        game.publicBoard().edit(sender, edit.kind(), board -> {
            Supplier<Overwrite> paint = () -> edit.paint(board, sender.colour());
            game.undoLog()
                    .ifPresentOrElse(
                            log -> log.record(before, sender, edit.continues(), paint),
                            () -> edit.paint(board, sender.colour()));
        });
    }

    public EditStack stack() {
        return game.undoLog().orElseThrow().edits();
    }

    public DeferredCommand.Work planUndo(List<Long> edits, boolean stand) {
        return new UndoWork(game, edits, stand);
    }

    public void applyUndo(Player sender, UndoOutcome outcome) {
        game.undoLog().ifPresent(log -> log.revise(sender.id(), outcome.edits(), outcome.stand(), outcome.bases()));
        game.publicBoard().edit(sender, outcome.kind(), outcome.patch()::applyTo);
        game.publicBoard().timeline().setUndone(outcome.edits(), !outcome.stand());
    }
}
