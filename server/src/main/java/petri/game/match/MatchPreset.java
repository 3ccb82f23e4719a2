package petri.game.match;

import petri.game.settings.Settings;
import petri.life.World;

/** A named set of values for the settings that the request for a match leaves out. */
public enum MatchPreset {
    /** The defaults of the API, which must stay as they were released. */
    CLASSIC(MatchSettings.DEFAULT, 48, 64),
    /** What the lobby plays: tuned so that aimed ships beat unaimed explosions. */
    BALANCED(new MatchSettings(2, 1, 3, 30, 300, 63, 30, 4, 60, 0), 60, 56);

    @SuppressWarnings("ImmutableEnumChecker") // The settings are a record of numbers and flags.
    private final MatchSettings rules;

    private final int columnsPerTeam;
    private final int rows;

    MatchPreset(MatchSettings rules, int columnsPerTeam, int rows) {
        this.rules = rules;
        this.columnsPerTeam = columnsPerTeam;
        this.rows = rows;
    }

    public MatchSettings rules() {
        return rules;
    }

    public World world(int teams) {
        return World.torus(columnsPerTeam * teams, rows);
    }

    /** All the settings of a new match for two players. */
    public Settings duel(String name) {
        return rules.forRoom(name, world(rules.teams()));
    }
}
