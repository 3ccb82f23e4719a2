package petri.game.match;

import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.game.Mode;
import petri.game.Phase;
import petri.game.Status;
import petri.game.settings.Access;
import petri.game.settings.ModeSettings;
import petri.game.settings.Settings;
import petri.game.settings.SettingsInput;
import petri.life.Rect;
import petri.life.Topology;
import petri.life.World;

/**
 * The settings of a match.
 *
 * @param generations the length of a round
 * @param budget the cells that a team has for its opening
 * @param trickle the cells that a team earns for each 100 generations of a round
 * @param graceSeconds how long a disconnected player keeps a seat
 * @param untimedRounds how many of the first rounds are planned without a clock, until a person is ready
 * @param rated true only for a {@link QuickMatch}; no request can set it
 */
public record MatchSettings(
        int teams,
        int teamSize,
        int rounds,
        int planSeconds,
        int generations,
        int budget,
        int trickle,
        int breakSeconds,
        int graceSeconds,
        int untimedRounds,
        boolean rated)
        implements ModeSettings {
    public static final MatchSettings DEFAULT = new MatchSettings(2, 1, 3, 30, 360, 60, 8, 4, 60, 0);
    private static final double DEFAULT_RATE = 12;

    public static final int LEAST_COLUMNS_PER_TEAM = 12;

    /** The settings of a match that is not rated. */
    public MatchSettings(
            int teams,
            int teamSize,
            int rounds,
            int planSeconds,
            int generations,
            int budget,
            int trickle,
            int breakSeconds,
            int graceSeconds,
            int untimedRounds) {
        this(
                teams,
                teamSize,
                rounds,
                planSeconds,
                generations,
                budget,
                trickle,
                breakSeconds,
                graceSeconds,
                untimedRounds,
                false);
    }

    static Settings read(SettingsInput input) {
        MatchPreset preset = input.choice("preset", MatchPreset.CLASSIC);
        MatchSettings rules = new MatchSettings(
                input.integer("teams", 2, 4, preset.rules().teams),
                input.integer("teamSize", 1, 16, preset.rules().teamSize),
                input.integer("rounds", 1, 15, preset.rules().rounds),
                input.integer("planSeconds", 1, 3600, preset.rules().planSeconds),
                input.integer("generations", 1, 100_000, preset.rules().generations),
                input.integer("budget", 1, 5000, preset.rules().budget),
                input.integer("trickle", 0, 1000, preset.rules().trickle),
                input.integer("breakSeconds", 0, 600, preset.rules().breakSeconds),
                input.integer("graceSeconds", 1, 3600, preset.rules().graceSeconds),
                input.integer("untimedRounds", 0, 15, preset.rules().untimedRounds));
        return rules.forRoom("Match", input.world(preset.world(rules.teams)));
    }

    MatchSettings asRated() {
        return new MatchSettings(
                teams,
                teamSize,
                rounds,
                planSeconds,
                generations,
                budget,
                trickle,
                breakSeconds,
                graceSeconds,
                untimedRounds,
                true);
    }

    /** All the settings of a new match under these rules. */
    public Settings forRoom(String name, World world) {
        return Settings.of(name, world, DEFAULT_RATE, this);
    }

    public World defaultWorld() {
        return MatchPreset.CLASSIC.world(teams);
    }

    /**
     * Equal strips at equal distances round the torus, so that the board looks the same from each of them. The gaps
     * are twice as wide as the homes: across narrower ones, unaimed explosions beat ships. A match stores its homes when it is made.
     */
    public Rect home(World world, int team) {
        int share = world.width() / teams;
        return new Rect((team - 1) * share + share / 3, 0, share / 3, world.height());
    }

    @Override
    public Mode.State initialState(World world) {
        return MatchState.initial(this, world);
    }

    @Override
    public boolean followsRunningSetting() {
        return false;
    }

    @Override
    public void checkFork(Status status) {
        Phase phase = status.phase();
        Refusal.unless(
                phase == null || !phase.isInPlay(),
                ErrorCode.WRONG_PHASE,
                "A match cannot be forked while it is being played");
    }

    @Override
    public void checkStartingPattern() {
        throw new Refusal(ErrorCode.BAD_MESSAGE, "A match starts on an empty board, so it takes no \"pattern\"");
    }

    @Override
    public void checkSettings(World world, Access drawing) {
        // The host is a rival, who must not be able to shut the others out.
        Refusal.unless(drawing != Access.HOST, ErrorCode.BAD_MESSAGE, "Drawing cannot be locked in a match");
        if (world.topology() != Topology.TORUS) {
            throw new InvalidInputException("A match is played on a torus");
        }
        if (world.width() < LEAST_COLUMNS_PER_TEAM * teams) {
            throw new InvalidInputException(
                    "For " + teams + " homes, the width must be at least " + LEAST_COLUMNS_PER_TEAM * teams);
        }
        // Two homes mirror each other whatever the gaps between them are.
        if (teams > 2 && world.width() % teams != 0) {
            throw new InvalidInputException("For fair homes, the width must be a multiple of the " + teams + " teams");
        }
    }
}
