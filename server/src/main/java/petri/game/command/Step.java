package petri.game.command;

import java.util.Set;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;

/** Advances a paused room as fast as it can. */
@TypeTag("Step")
public record Step(int generations) implements DirectCommand {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS);
    }

    @Override
    public void check(GameState game, Player sender) {
        Refusal.unless(!game.mode().isRunning(), ErrorCode.NOT_PAUSED, "Pause the room to step it");
    }

    @Override
    public void apply(GameState game, Player sender) {
        game.startStepping(generations);
    }
}
