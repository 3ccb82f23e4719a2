package petri.protocol;

import petri.game.Access;
import petri.game.Command;
import petri.game.MatchRules;
import petri.game.Settings;
import petri.life.Rule;
import petri.life.World;

/** Reads the settings of a new room. */
public final class SettingsReader {
    private static final World DEFAULT_WORLD = World.torus(128, 96);

    private SettingsReader() {}

    public static Settings read(Fields body) {
        Settings defaults = body.choice("mode", RoomInfo.Mode.SANDBOX) == RoomInfo.Mode.MATCH
                ? match(body)
                : Settings.sandbox("Sandbox", world(body, DEFAULT_WORLD));
        Command.Configure chosen = configuration(body);
        if (defaults.match() != null) {
            MatchRules.requireOpenDrawing(chosen);
        }
        return defaults.with(chosen)
                .withPace(
                        body.has("rate") ? rate(body) : defaults.rate(),
                        body.flag("running") && defaults.match() == null);
    }

    /** Reads only a match's board and rules. */
    public static Settings match(Fields body) {
        MatchRules rules = matchRules(body);
        return Settings.match("Match", world(body, rules.defaultWorld()), rules);
    }

    static Command.Configure configuration(Fields fields) {
        return new Command.Configure(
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

    private static World world(Fields body, World fallback) {
        return new World(
                body.choice("topology", fallback.topology()),
                body.integer("width", World.MIN_SIDE, World.MAX_SIDE, fallback.width()),
                body.integer("height", World.MIN_SIDE, World.MAX_SIDE, fallback.height()),
                body.has("rule") ? Rule.parse(body.text("rule")) : fallback.rule());
    }

    private static MatchRules matchRules(Fields body) {
        MatchRules usual = MatchRules.DEFAULT;
        return new MatchRules(
                body.integer("teams", 2, 4, usual.teams()),
                body.integer("teamSize", 1, 16, usual.teamSize()),
                body.integer("rounds", 1, 15, usual.rounds()),
                body.integer("planSeconds", 1, 3600, usual.planSeconds()),
                body.integer("generations", 1, 100_000, usual.generations()),
                body.integer("budget", 1, 5000, usual.budget()),
                body.integer("trickle", 0, 1000, usual.trickle()),
                body.integer("breakSeconds", 0, 600, usual.breakSeconds()),
                body.integer("graceSeconds", 1, 3600, usual.graceSeconds()));
    }
}
