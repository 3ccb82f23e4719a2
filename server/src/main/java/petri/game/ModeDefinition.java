package petri.game;

import java.util.List;
import java.util.function.Function;
import petri.game.settings.ModeSettings;
import petri.game.settings.Settings;
import petri.game.settings.SettingsInput;

/**
 * What the wire and the store need to know of a mode.
 *
 * @param reader gives a new room's default settings, with the mode's own settings read from a request
 * @param families the sealed types in its settings, whose records are told apart by their {@link TypeTag} as {@code kind}
 */
public record ModeDefinition(
        Function<SettingsInput, Settings> reader,
        Class<? extends ModeSettings> settings,
        Class<? extends Mode.State> state,
        List<Class<? extends ModeMessage>> messages,
        List<Class<?>> families) {}
