package petri.cli;

import petri.error.InvalidInputException;
import petri.game.match.QuickMatch;
import petri.game.settings.Settings;
import petri.limits.Limit;
import petri.protocol.Fields;
import petri.protocol.Json;
import petri.protocol.SettingsReader;
import picocli.CommandLine;

/** The flag that says what quick matches are played with. */
final class QuickMatchOption {
    @CommandLine.Option(
            names = "--quick-match",
            paramLabel = "JSON",
            description = "Board and settings of quick matches, as for a new match.")
    private String json = "{\"preset\":\"balanced\"}";

    Settings settings() {
        try {
            Fields given = new Json(Limit.JSON_DEPTH.defaultValue()).readObject(json);
            Settings settings = QuickMatch.settings(given);
            return given.has("rate") ? settings.withPace(SettingsReader.rate(given), false) : settings;
        } catch (InvalidInputException e) {
            throw new InvalidInputException("--quick-match: " + e.reason());
        }
    }
}
