package petri.protocol;

import petri.game.Access;
import petri.game.Mode;
import petri.game.Settings;
import petri.game.command.Configure;

/** Reads the settings of a new room. */
public final class SettingsReader {
    private SettingsReader() {}

    public static Settings read(Fields body) {
        Settings defaults =
                body.choice("mode", Mode.Kind.SANDBOX).definition().reader().apply(body);
        return defaults.with(configuration(body))
                .withPace(
                        body.has("rate") ? rate(body) : defaults.rate(),
                        body.flag("running") && defaults.mode().followsRunningSetting());
    }

    static Configure configuration(Fields fields) {
        return new Configure(
                fields.optional("name", fields::name),
                fields.optional("listed", fields::flag),
                fields.optional("controls", field -> fields.choice(field, Access.class)),
                fields.optional("drawing", field -> fields.choice(field, Access.class)),
                fields.optional("closed", fields::flag),
                fields.optional("follow", fields::flag));
    }

    static double rate(Fields fields) {
        return fields.number("rate", Settings.MIN_RATE, Settings.MAX_RATE);
    }
}
