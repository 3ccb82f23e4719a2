package petri.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Rect;

/** The phases, rounds and scores of a match. */
public final class Match {
    private static final int CHART_POINTS = 120;
    private static final int TRICKLE_GENERATIONS = 100;

    /** A round that has been played, between two moments that can be replayed. */
    public record Result(
            SortedMap<Integer, Long> scores, @Nullable Integer winner, Moment start, Moment end) {}

    public record State(
            Phase phase,
            int round,
            int secondsLeft,
            Moment roundStart,
            List<Team> teams,
            Seats.State seats,
            List<List<Long>> chart,
            List<Result> results) {
        static State initial(MatchRules rules) {
            List<Team> teams = IntStream.rangeClosed(1, rules.teams())
                    .mapToObj(Team::fresh)
                    .toList();
            return new State(
                    Phase.WAITING,
                    0,
                    0,
                    Moment.START,
                    teams,
                    new Seats.State(List.of(), new TreeMap<>()),
                    List.of(),
                    List.of());
        }
    }

    private final MatchRules rules;
    private final Stage stage;
    private final Roster roster;
    private final Seats seats;
    private final List<Team> teams;
    private final List<List<Long>> chart;
    private final List<Result> results;
    private Phase phase;
    private int round;
    private int secondsLeft;
    private Moment roundStart;

    Match(MatchRules rules, State state, Stage stage, Roster roster) {
        this.rules = rules;
        this.stage = stage;
        this.roster = roster;
        seats = new Seats(rules, state.seats(), roster, this::phase);
        teams = new ArrayList<>(state.teams());
        chart = new ArrayList<>(state.chart());
        results = new ArrayList<>(state.results());
        phase = state.phase();
        round = state.round();
        secondsLeft = state.secondsLeft();
        roundStart = state.roundStart();
    }

    /** Includes the plans, which only their own teams may see. */
    public State state() {
        return new State(
                phase,
                round,
                secondsLeft,
                roundStart,
                List.copyOf(teams),
                seats.state(),
                List.copyOf(chart),
                List.copyOf(results));
    }

    public MatchRules rules() {
        return rules;
    }

    public Phase phase() {
        return phase;
    }

    public Seats seats() {
        return seats;
    }

    public Team team(int colour) {
        return teams.get(colour - 1);
    }

    public Rect home(int colour) {
        return rules.home(stage.board.world(), colour);
    }

    /** The generations played in the current or last round. */
    public int elapsed() {
        return phase == Phase.WAITING || phase == Phase.PLANNING
                ? 0
                : (int) (stage.generation() - roundStart.generation());
    }

    public Optional<Integer> winner() {
        return phase == Phase.FINISHED ? soleLeader(Team::wins) : Optional.empty();
    }

    public SortedMap<Integer, Long> byTeam(ToLongFunction<Team> figure) {
        SortedMap<Integer, Long> figures = new TreeMap<>();
        teams.forEach(team -> figures.put(team.colour(), figure.applyAsLong(team)));
        return figures;
    }

    public boolean countsDown() {
        return phase == Phase.PLANNING || phase == Phase.BREAK;
    }

    boolean needsClock() {
        return countsDown() || seats.awaitsSomeone();
    }

    int teamForNewcomer() {
        return phase == Phase.WAITING ? seats.emptiestTeam() : Player.SPECTATOR;
    }

    void after(Event event) {
        if (event instanceof Event.Accepted accepted) {
            perform(roster.get(accepted.player()), accepted.command());
        } else if (event instanceof Event.SecondPassed) {
            secondsLeft = Math.max(0, secondsLeft - 1);
            seats.secondPassed();
        }
        seats.tidy();
        moveOn();
    }

    void afterGeneration() {
        int elapsed = elapsed();
        int earned =
                elapsed * rules.trickle() / TRICKLE_GENERATIONS - (elapsed - 1) * rules.trickle() / TRICKLE_GENERATIONS;
        teams.replaceAll(team ->
                team.withScore(team.score() + invaders(team.colour())).withPlan(team.plan(), team.budget() + earned));
        boolean over = elapsed >= rules.generations();
        if (over || elapsed % (1 + (rules.generations() - 1) / CHART_POINTS) == 0) {
            plot();
        }
        if (over) {
            endRound();
        }
    }

    private void perform(Player player, Command command) {
        if (command instanceof Command.Ready || command instanceof Command.Rematch) {
            seats.markReady(player.id());
        } else if (command instanceof Command.AddBot add) {
            seats.seatBot(add.level());
        } else if (command instanceof Command.Edit) {
            Team team = team(player.colour());
            CellList cells = team.planAfter(command, stage.board.world());
            int budget = team.budget() + team.plan().size() - cells.size();
            update(team.withPlan(phase == Phase.PLANNING ? cells : CellList.EMPTY, budget));
            if (phase == Phase.RUNNING) {
                stage.edit(Timeline.Action.PLACE, player.name(), board -> sow(cells, team.colour()));
            }
        }
    }

    private void moveOn() {
        if (phase.isInPlay()) {
            teams.replaceAll(team -> seats.taken(team.colour()) == 0 ? team.afterForfeit() : team);
            if (contenders().count() < 2) {
                enter(Phase.FINISHED, 0);
            }
        }
        if (phase == Phase.FINISHED && seats.allAreReady()) {
            // Those who asked for the rematch stay ready, so it starts at once unless a seat is empty.
            phase = Phase.WAITING;
            round = 0;
            teams.replaceAll(team -> Team.fresh(team.colour()));
            results.clear();
            chart.clear();
        }
        if ((phase == Phase.WAITING && seats.everyTeamIsThere() && seats.allAreReady())
                || (phase == Phase.BREAK && secondsLeft == 0)) {
            beginPlanning();
        } else if (phase == Phase.PLANNING && (secondsLeft == 0 || seats.allAreReady())) {
            reveal();
        }
    }

    private void beginPlanning() {
        enter(Phase.PLANNING, rules.planSeconds());
        round++;
        chart.clear();
        teams.replaceAll(team -> team.withScore(0).withPlan(CellList.EMPTY, rules.budget()));
        stage.edit(Timeline.Action.PLACE, "", board -> board.load(BoardImage.EMPTY));
    }

    private void reveal() {
        stage.edit(
                Timeline.Action.ROUND,
                "Round " + round,
                board -> teams.forEach(team -> sow(team.plan(), team.colour())));
        enter(Phase.RUNNING, 0);
        roundStart = stage.moment();
        plot();
    }

    private void endRound() {
        Optional<Integer> roundWinner = soleLeader(Team::score);
        roundWinner.ifPresent(colour -> update(team(colour).afterWin()));
        results.add(new Result(byTeam(Team::score), roundWinner.orElse(null), roundStart, stage.moment()));
        List<Integer> wins =
                contenders().map(Team::wins).sorted(Comparator.reverseOrder()).toList();
        int roundsLeft = rules.rounds() - round;
        if (roundsLeft == 0 || wins.get(0) > wins.get(1) + roundsLeft) {
            enter(Phase.FINISHED, 0);
        } else {
            // Planning clears the board, and an edit needs an event, so even a break of 0 waits for the next second.
            enter(Phase.BREAK, Math.max(1, rules.breakSeconds()));
        }
    }

    private void enter(Phase next, int seconds) {
        if (next != Phase.RUNNING && phase == Phase.PLANNING) {
            roundStart = stage.moment();
        }
        phase = next;
        secondsLeft = seconds;
        seats.clearReady();
        teams.replaceAll(team -> team.withPlan(CellList.EMPTY, next == Phase.RUNNING ? team.budget() : 0));
    }

    private long invaders(int colour) {
        long invaders = 0;
        for (int other = 1; other <= rules.teams(); other++) {
            invaders += other == colour ? 0 : stage.board.count(home(other), colour);
        }
        return invaders;
    }

    private Optional<Integer> soleLeader(ToLongFunction<Team> figure) {
        long best = contenders().mapToLong(figure).max().orElse(0);
        List<Team> leaders =
                contenders().filter(team -> figure.applyAsLong(team) == best).toList();
        return leaders.size() == 1 ? Optional.of(leaders.get(0).colour()) : Optional.empty();
    }

    private Stream<Team> contenders() {
        return teams.stream().filter(team -> !team.forfeited());
    }

    private void plot() {
        chart.add(Stream.concat(Stream.of((long) elapsed()), teams.stream().map(Team::score))
                .toList());
    }

    private void sow(CellList cells, int colour) {
        cells.forEach((x, y, own) -> stage.board.set(x, y, colour));
    }

    private void update(Team team) {
        teams.set(team.colour() - 1, team);
    }
}
