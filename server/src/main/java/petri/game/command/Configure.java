package petri.game.command;

import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.GameState;
import petri.game.TypeTag;
import petri.game.settings.FixedSettings;

/**
 * Asks for a change of the room's settings.
 *
 * @param others the values given for settings that this command cannot change, as {@link FixedSettings} spells them
 */
@TypeTag("Configure")
public record Configure(SettingsChange change, Map<String, String> others) implements ImmediateCommand {
    public Configure(SettingsChange change) {
        this(change, Map.of());
    }

    @Override
    public Set<Right> rights() {
        return Set.of(Right.HOSTING);
    }

    /** A client may send back the whole room with one field changed, so a value that is unchanged is no fault. */
    @Override
    public Effect resolve(GameState game, LongSupplier seeds) {
        FixedSettings.of(game.settings(), game.mode().isRunning()).forEach((name, value) -> {
            String instead = switch (name) {
                case "rate" -> "send speed";
                case "rule" -> "send rule";
                case "running" -> "send run or pause";
                default -> "make a new room";
            };
            Refusal.unless(
                    others.getOrDefault(name, value).equals(value),
                    ErrorCode.BAD_MESSAGE,
                    "\"" + name + "\" cannot be changed by configure; " + instead);
        });
        return change;
    }
}
