package petri.game.command;

import java.util.Set;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;

/** Puts back, in their old places, the edits that the sender last took back. */
@TypeTag("Redo")
public record Redo() implements DeferredCommand {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.DRAWING);
    }

    @Override
    public Work plan(GameState game, Player sender) {
        return game.mode().planUndo(game.mode().edits().latestUndoOf(sender.id()), true);
    }
}
