package petri.protocol;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import petri.game.match.Match;
import petri.game.match.MatchPreset;
import petri.game.match.MatchSettings;
import petri.game.settings.Settings;
import petri.game.settings.SettingsInput;
import petri.life.World;

/** What the page's form needs to know of a match's settings, learnt by watching the server read a request. */
final class MatchFormValues implements SettingsInput {
    private record Range(int min, int max) {}

    private final MatchPreset preset;
    private final Map<String, Range> ranges = new LinkedHashMap<>();
    private final Map<String, Number> values = new LinkedHashMap<>();

    private MatchFormValues(MatchPreset preset) {
        this.preset = preset;
        Settings settings = Match.DEFINITION.reader().apply(this);
        values.put("rate", settings.rate());
        values.put("columnsPerTeam", settings.world().width() / preset.rules().teams());
        values.put("height", settings.world().height());
    }

    static String declarations() {
        Map<String, Map<String, Number>> presets = new LinkedHashMap<>();
        for (MatchPreset preset : MatchPreset.values()) {
            presets.put(preset.name().toLowerCase(Locale.ROOT), new MatchFormValues(preset).values);
        }
        return String.join(
                "\n",
                constant("MATCH_PRESETS", presets) + "export type MatchPreset = keyof typeof MATCH_PRESETS;\n",
                constant("MATCH_RANGES", new MatchFormValues(MatchPreset.CLASSIC).ranges),
                "export const LEAST_COLUMNS_PER_TEAM = " + MatchSettings.LEAST_COLUMNS_PER_TEAM + ";\n");
    }

    @Override
    public int integer(String field, int min, int max, int fallback) {
        ranges.put(field, new Range(min, max));
        values.put(field, fallback);
        return fallback;
    }

    @Override
    public <E extends Enum<E>> E choice(String field, E fallback) {
        return fallback.getDeclaringClass().cast(preset);
    }

    @Override
    public World world(World fallback) {
        return fallback;
    }

    private static String constant(String name, Map<String, ?> members) {
        return members.entrySet().stream()
                .map(member -> "  " + member.getKey() + ": " + Json.write(member.getValue()) + ",\n")
                .collect(Collectors.joining("", "export const " + name + " = {\n", "} as const;\n"));
    }
}
