package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import petri.client.Replica;
import petri.game.Event;
import petri.game.Game;
import petri.game.Phase;
import petri.game.command.Command;
import petri.game.command.Edit;
import petri.game.command.Place;
import petri.game.command.Profile;
import petri.game.command.Speed;
import petri.game.command.Toggle;
import petri.game.match.FreeSeats;
import petri.game.match.Match;
import petri.game.match.MatchSettings;
import petri.game.match.MatchStatus;
import petri.game.match.Plan;
import petri.game.match.Ready;
import petri.game.match.Rematch;
import petri.game.match.Unready;
import petri.game.settings.Settings;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;

/** A match so short that a trial sees rounds, forfeits and rematches. */
final class MatchScenario implements Scenario {
    private static final World WORLD = World.torus(96, 16);

    private final Random random;
    private final Coverage coverage;
    private final MatchSettings rules;
    private boolean finishedOnce;

    MatchScenario(Random random, Coverage coverage) {
        this.random = random;
        this.coverage = coverage;
        int teams = 2 + random.nextInt(2);
        int teamSize = teams == 2 ? 1 + random.nextInt(2) : 1;
        int rounds = 1 + random.nextInt(3);
        int planSeconds = 1 + random.nextInt(3);
        int generations = 5 + random.nextInt(25);
        int breakSeconds = random.nextInt(3);
        int graceSeconds = 2 + random.nextInt(8);
        rules = new MatchSettings(
                teams, teamSize, rounds, planSeconds, generations, 12, 50, breakSeconds, graceSeconds, 0);
    }

    @Override
    public Settings settings() {
        return rules.forRoom("Simulated", WORLD);
    }

    @Override
    public int players() {
        return rules.teams() * rules.teamSize();
    }

    @Override
    public Command anyCommand(Replica sender) {
        Phase phase = sender.room().phase();
        int anyTeam = 1 + random.nextInt(rules.teams());
        if (!phase.isInPlay() && random.nextInt(5) > 0) {
            if (sender.colour().isEmpty()) {
                return new Profile(null, anyTeam);
            }
            if (random.nextInt(8) == 0) {
                return random.nextBoolean() ? new Unready() : new FreeSeats();
            }
            return phase == Phase.WAITING ? new Ready() : new Rematch();
        }
        Rect home = rules.home(WORLD, sender.colour().orElse(anyTeam));
        int x = home.x() + random.nextInt((int) home.width());
        int y = random.nextInt(WORLD.height());
        return switch (random.nextInt(10)) {
            case 0 -> new Ready();
            case 1 -> new Speed(5 + random.nextInt(60));
            case 2 -> new Place(CellList.EMPTY, CellList.of(x, y));
            case 3, 4, 5, 6 ->
                new Place(GLIDER.oriented(false, random.nextInt(4)).shifted(x, y), CellList.EMPTY);
            default -> new Toggle(x, y);
        };
    }

    @Override
    public void checkReplica(Replica replica, Game expected) {
        Match match = (Match) expected.mode();
        // The score of a running round is sent only now and then.
        assertThat(replica.latest(MatchStatus.class).orElseThrow())
                .extracting(MatchScenario::withoutScore)
                .isEqualTo(withoutScore(match.status()));
        Optional<Plan> plan = replica.latest(Plan.class);
        replica.colour().ifPresent(colour -> assertThat(plan).contains(match.plan(colour)));
    }

    @Override
    public void noteEvent(Event event, Game game) {
        MatchStatus status = ((Match) game.mode()).status();
        Phase phase = status.phase();
        finishedOnce |= phase == Phase.FINISHED;
        Stream.of(Phase.values()).forEach(any -> coverage.note("a match that is " + any, any == phase));
        boolean edited = event instanceof Event.Accepted accepted && accepted.command() instanceof Edit;
        coverage.note("an edit of a plan", edited && phase == Phase.PLANNING);
        coverage.note("an edit in a running round", edited && phase == Phase.RUNNING);
        coverage.note("a second round", status.round() > 1);
        coverage.note(
                "a match played to its end",
                phase == Phase.FINISHED && status.forfeited().isEmpty());
        coverage.note("a rematch", finishedOnce && phase == Phase.PLANNING);
        assertThat(status.seats())
                .as("Between matches, nobody who is away is ready")
                .noneMatch(seat -> !phase.isInPlay()
                        && seat.ready()
                        && !game.roster().get(seat.player()).connected());
        coverage.note("a forfeit", !status.forfeited().isEmpty());
        coverage.note("a match reloaded in play", event instanceof Event.AllDisconnected && phase.isInPlay());
        coverage.note(
                "a second counted against an absent player",
                status.seats().stream()
                        .anyMatch(seat -> seat.forfeitsIn() != null && seat.forfeitsIn() < rules.graceSeconds()));
    }

    private static List<Object> withoutScore(MatchStatus status) {
        return Arrays.asList(
                status.phase(),
                status.round(),
                status.secondsLeft(),
                status.seats(),
                status.wins(),
                status.winner(),
                status.stage(),
                status.ending(),
                status.forfeited(),
                status.chart(),
                status.results());
    }
}
