package petri.protocol;

import java.util.Map;
import java.util.TreeMap;
import petri.game.Mode;
import petri.game.command.Configure;
import petri.game.command.SettingsChange;
import petri.game.settings.Access;
import petri.game.settings.ChatMode;
import petri.game.settings.FixedSettings;
import petri.game.settings.ModeSettings;
import petri.game.settings.Settings;
import petri.game.settings.SettingsInput;
import petri.life.World;
import petri.life.rule.Rule;

/** Reads the settings of a new room. */
public final class SettingsReader {
    /** Reads a field of a request that holds a whole document, or the id of one, as the settings of the mode that asks. */
    @FunctionalInterface
    public interface Documents {
        ModeSettings read(Fields body, String field);
    }

    private record Request(Fields body, Documents documents) implements SettingsInput {
        @Override
        public int integer(String field, int min, int max, int fallback) {
            return body.integer(field, min, max, fallback);
        }

        @Override
        public <E extends Enum<E>> E choice(String field, E fallback) {
            return body.choice(field, fallback);
        }

        @Override
        public World world(World fallback) {
            return body.world(fallback);
        }

        @Override
        public <T> T document(String field, Class<T> type) {
            return type.cast(documents.read(body, field));
        }
    }

    private SettingsReader() {}

    public static Settings read(Fields body, Documents documents) {
        Settings defaults =
                body.choice("mode", Mode.Kind.SANDBOX).definition().reader().apply(new Request(body, documents));
        return defaults.with(configuration(body))
                .withPace(
                        body.has("rate") ? rate(body) : defaults.rate(),
                        body.flag("running") && defaults.mode().followsRunningSetting());
    }

    static Configure configure(Fields fields) {
        Map<String, String> others = new TreeMap<>();
        for (String name : FixedSettings.names()) {
            if (fields.has(name)) {
                others.put(name, FixedSettings.spell(fixedValue(fields, name)));
            }
        }
        return new Configure(configuration(fields), others);
    }

    private static Object fixedValue(Fields fields, String name) {
        return name.equals("rule")
                ? Rule.parse(fields.text(name))
                : FixedSettings.recordOf(name)
                        .map(type -> fields.asWritten(name, type))
                        .orElseGet(() -> fields.scalar(name));
    }

    private static SettingsChange configuration(Fields fields) {
        return new SettingsChange(
                fields.optional("name", fields::name),
                fields.optional("listed", fields::flag),
                fields.optional("controls", field -> fields.choice(field, Access.class)),
                fields.optional("drawing", field -> fields.choice(field, Access.class)),
                fields.optional("closed", fields::flag),
                fields.optional("follow", fields::flag),
                fields.optional("chat", field -> fields.choice(field, ChatMode.class)));
    }

    public static double rate(Fields fields) {
        return fields.number("rate", Settings.MIN_RATE, Settings.MAX_RATE);
    }
}
