package petri.game;

import petri.life.InvalidInputException;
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
 */
public record MatchRules(
        int teams,
        int teamSize,
        int rounds,
        int planSeconds,
        int generations,
        int budget,
        int trickle,
        int breakSeconds,
        int graceSeconds) {
    public static final MatchRules DEFAULT = new MatchRules(2, 1, 3, 30, 360, 60, 8, 4, 60);
    public static final double RATE = 12;

    private static final int COLUMNS_PER_TEAM = 48;
    private static final int ROWS = 64;
    private static final int LEAST_COLUMNS_PER_TEAM = 12;

    public World defaultWorld() {
        return World.torus(COLUMNS_PER_TEAM * teams, ROWS);
    }

    /**
     * Equal strips at equal distances round the torus, so that the board looks the same from each of them. The gaps
     * are twice as wide as the homes: across narrower ones, unaimed explosions beat ships.
     */
    public Rect home(World world, int team) {
        int share = world.width() / teams;
        return new Rect((team - 1) * share + share / 3, 0, share / 3, world.height());
    }

    /** The host is a rival, who must not be able to shut the others out. */
    public static void requireOpenDrawing(Command.Configure change) {
        Refusal.unless(change.drawing() != Access.HOST, Cause.BAD_MESSAGE, "Drawing cannot be locked in a match");
    }

    void requireFairLayout(World world) {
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
