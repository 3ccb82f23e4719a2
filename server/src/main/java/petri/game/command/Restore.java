package petri.game.command;

import java.util.Set;
import petri.game.GameState;
import petri.game.Moment;
import petri.game.Player;
import petri.game.TypeTag;
import petri.life.BoardImage;
import petri.life.BoardPatch;

/** Brings back the board of a past moment. It resolves to the cells that differ, because that moment may be pruned. */
@TypeTag("Restore")
public record Restore(Moment moment) implements DeferredCommand {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS, Right.DRAWING);
    }

    @Override
    public Work plan(GameState game, Player sender) {
        return sources -> {
            BoardImage past = sources.boardAt(moment);
            return later ->
                    new RestorePatch(BoardPatch.between(later.publicBoard().board(), past));
        };
    }
}
