package petri.game.command;

import static java.util.Objects.requireNonNullElse;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;

/** Renames or recolours the sender. What is null stays as it is. */
@TypeTag("Profile")
public record Profile(@Nullable String name, @Nullable Integer colour) implements DirectCommand {
    @Override
    public Set<Right> rights() {
        return Set.of();
    }

    @Override
    public void apply(GameState game, Player sender) {
        game.roster()
                .setProfile(
                        sender.id(),
                        requireNonNullElse(name, sender.name()),
                        requireNonNullElse(colour, sender.colour()));
    }
}
