package petri.game.command;

import java.util.Set;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;

/** Sets the generations a second. */
@TypeTag("Speed")
public record Speed(double rate) implements DirectCommand {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS);
    }

    @Override
    public void apply(GameState game, Player sender) {
        game.setSettings(game.settings().withPace(rate, game.settings().running()));
    }
}
