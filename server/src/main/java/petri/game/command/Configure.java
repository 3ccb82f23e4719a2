package petri.game.command;

import static java.util.Objects.requireNonNullElse;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.game.Access;
import petri.game.GameState;
import petri.game.Player;
import petri.game.Settings;
import petri.game.TypeTag;

/** Changes the room's settings. What is null stays as it is. */
@TypeTag("Configure")
public record Configure(
        @Nullable String name,
        @Nullable Boolean listed,
        @Nullable Access controls,
        @Nullable Access drawing,
        @Nullable Boolean closed,
        @Nullable Boolean follow)
        implements DirectCommand {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.HOSTING);
    }

    @Override
    public void check(GameState game, Player sender) {
        Settings settings = game.settings();
        settings.mode().checkSettings(settings.world(), requireNonNullElse(drawing, settings.drawing()));
    }

    @Override
    public void apply(GameState game, Player sender) {
        game.setSettings(game.settings().with(this));
    }
}
