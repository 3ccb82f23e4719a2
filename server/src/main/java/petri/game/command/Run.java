package petri.game.command;

import java.util.Set;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;

/** Lets generations pass at the room's rate. */
@TypeTag("Run")
public record Run() implements DirectCommand {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS);
    }

    @Override
    public void apply(GameState game, Player sender) {
        game.setSettings(game.settings().withPace(game.settings().rate(), true));
    }
}
