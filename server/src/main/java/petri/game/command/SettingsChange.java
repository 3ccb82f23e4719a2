package petri.game.command;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;
import petri.game.settings.Access;
import petri.game.settings.ChatMode;
import petri.game.settings.Settings;

/** What a {@link Configure} changes. What is null stays as it is. */
@TypeTag("Configure")
public record SettingsChange(
        @Nullable String name,
        @Nullable Boolean listed,
        @Nullable Access controls,
        @Nullable Access drawing,
        @Nullable Boolean closed,
        @Nullable Boolean follow,
        @Nullable ChatMode chat)
        implements Effect {
    public static SettingsChange ofChat(ChatMode chat) {
        return new SettingsChange(null, null, null, null, null, null, chat);
    }

    public static SettingsChange ofListed(boolean listed) {
        return new SettingsChange(null, listed, null, null, null, null, null);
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
