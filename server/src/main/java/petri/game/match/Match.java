package petri.game.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Disclosure;
import petri.game.EditKind;
import petri.game.GameState;
import petri.game.Mode;
import petri.game.ModeDefinition;
import petri.game.Moment;
import petri.game.Phase;
import petri.game.Player;
import petri.game.PublicBoard;
import petri.game.command.Command;
import petri.game.command.DeferredCommand;
import petri.game.command.Edit;
import petri.game.command.Place;
import petri.game.command.Profile;
import petri.game.command.Redo;
import petri.game.command.Right;
import petri.game.command.Speed;
import petri.game.command.StampPatch;
import petri.game.command.Toggle;
import petri.game.command.Undo;
import petri.game.command.UndoOutcome;
import petri.game.undo.EditStack;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.BoardPatch;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;

/** The phases and rounds of a match. Plans stay here, off the board, until they are revealed. */
public final class Match implements Mode {
    public static final ModeDefinition DEFINITION = new ModeDefinition(
            MatchSettings::read, MatchSettings.class, State.class, List.of(MatchStatus.class, Plan.class));

    private static final int CHART_POINTS = 120;
    private static final int TRICKLE_GENERATIONS = 100;

    /** Format 1 has no {@code homes} and no {@code plans}. */
    public record State(
            Phase phase,
            int round,
            int secondsLeft,
            Moment roundStart,
            List<Team> teams,
            Seats.State seats,
            List<List<Long>> chart,
            List<Scoreboard.Result> results,
            @Nullable List<Rect> homes,
            Plans.@Nullable State plans)
            implements Mode.State {
        static State initial(MatchSettings rules, World world) {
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
                    List.of(),
                    teams.stream().map(team -> rules.home(world, team.colour())).toList(),
                    Plans.State.EMPTY);
        }

        @Override
        public Mode resume(GameState game) {
            return new Match(game, this);
        }
    }

    private final GameState game;
    private final MatchSettings rules;
    private final PublicBoard publicBoard;
    private final Seats seats;
    private final Scoreboard scoreboard;
    private final Plans plans;
    private final List<Rect> homes;
    private Phase phase;
    private int round;
    private int secondsLeft;
    private Moment roundStart;

    private Match(GameState game, State state) {
        this.game = game;
        rules = (MatchSettings) game.settings().mode();
        publicBoard = game.publicBoard();
        phase = state.phase();
        round = state.round();
        secondsLeft = state.secondsLeft();
        roundStart = state.roundStart();
        scoreboard = new Scoreboard(state.teams(), state.chart(), state.results());
        seats = new Seats(rules, state.seats(), game.roster(), () -> phase);
        plans = new Plans(
                game.world(), state.plans() != null ? state.plans() : Plans.State.withoutEdits(state.teams()));
        homes = state.homes() != null ? state.homes() : FormatOneHomes.of(game.world(), rules.teams());
    }

    @Override
    public State state() {
        return new State(
                phase,
                round,
                secondsLeft,
                roundStart,
                scoreboard.teams(),
                seats.state(),
                scoreboard.chart(),
                scoreboard.results(),
                homes,
                plans.state());
    }

    public MatchStatus status() {
        List<Team> teams = scoreboard.teams();
        return new MatchStatus(
                phase,
                round,
                countsDown() ? secondsLeft : null,
                elapsed(),
                teams.stream()
                        .map(team -> MatchStatus.Home.of(team.colour(), home(team.colour())))
                        .toList(),
                seats.list(),
                scoreboard.byTeam(Team::score),
                scoreboard.byTeam(Team::wins),
                phase == Phase.FINISHED ? scoreboard.soleLeader(Team::wins).orElse(null) : null,
                teams.stream().filter(Team::forfeited).map(Team::colour).toList(),
                scoreboard.chart(),
                scoreboard.results());
    }

    public Plan plan(int colour) {
        Team team = scoreboard.team(colour);
        return new Plan(team.plan(), team.budget());
    }

    /** The generations played in the current or last round. */
    public int elapsed() {
        return phase == Phase.WAITING || phase == Phase.PLANNING
                ? 0
                : (int) (publicBoard.generation() - roundStart.generation());
    }

    @Override
    public List<Disclosure> disclosures() {
        MatchStatus status = status();
        // The score changes every generation, but goes out only with a point of the chart or once a second.
        long secondsPlayed = (long) (status.elapsed() / game.settings().rate());
        List<Disclosure> shown = new ArrayList<>();
        shown.add(new Disclosure(
                status,
                null,
                List.of(phase, secondsLeft, status.seats(), status.chart().size(), secondsPlayed)));
        for (int colour = 1; colour <= rules.teams(); colour++) {
            Plan plan = plan(colour);
            shown.add(new Disclosure(plan, colour, plan));
        }
        return shown;
    }

    @Override
    public Optional<Phase> phase() {
        return Optional.of(phase);
    }

    @Override
    public boolean isRunning() {
        return phase == Phase.RUNNING;
    }

    @Override
    public boolean needsClock() {
        return countsDown() || seats.awaitsSomeone();
    }

    @Override
    public boolean hidesCursors() {
        return phase == Phase.PLANNING;
    }

    @Override
    public boolean hidesGhosts() {
        return true;
    }

    @Override
    public boolean listsAbsentPlayers() {
        return true;
    }

    @Override
    public int colourForNewcomer() {
        return phase == Phase.WAITING ? seats.emptiestTeam() : Player.SPECTATOR;
    }

    @Override
    public void checkCommand(Player sender, Command command) {
        if (command instanceof Speed) {
            requirePhase("The speed is fixed while a match is being played", Phase.WAITING, Phase.FINISHED);
        } else if (command instanceof Undo undo && !undo.equals(Undo.OWN)) {
            throw new Refusal(ErrorCode.WRONG_PHASE, "In a match, players take back only their own edits");
        } else if (command instanceof Undo || command instanceof Redo) {
            requirePhase("Only a plan can be undone, and only while planning", Phase.PLANNING);
        } else if (command.rights().contains(Right.CONTROLS)) {
            throw new Refusal(ErrorCode.WRONG_PHASE, "A match runs by itself; fork the room afterwards to experiment");
        } else if (command.rights().contains(Right.DRAWING)) {
            requirePhase("Cells can be placed only during a round", Phase.PLANNING, Phase.RUNNING);
        } else if (command instanceof Profile profile
                && profile.colour() != null
                && profile.colour() != sender.colour()) {
            requirePhase("Teams can change only before the match starts", Phase.WAITING);
            Refusal.unless(seats.hasFreeSeat(profile.colour()), ErrorCode.NO_SEAT, "That team has no free seat");
        }
    }

    @Override
    public void checkEdit(Player sender, Edit edit) {
        Team team = scoreboard.team(sender.colour());
        if (edit instanceof StampPatch paste) {
            throw MatchReferee.overBudget(paste.patch().cellCount(), team);
        }
        MatchReferee.checkCells(edit.listedCells(), home(team.colour()), publicBoard.board());
        if (!(edit instanceof Toggle
                || (edit instanceof Place place && place.erase().isEmpty()))) {
            requirePhase("Cells cannot be erased or moved while the round runs", Phase.PLANNING);
            edit.checkBounds(publicBoard.board());
        }
        checkPlan(team, plans.after(team.plan(), edit));
    }

    @Override
    public void applyEdit(Player sender, Edit edit) {
        Team team = scoreboard.team(sender.colour());
        CellList cells = plans.after(team.plan(), edit);
        if (phase == Phase.PLANNING) {
            plans.record(sender, team.plan(), edit);
            setPlan(team, cells);
        } else {
            scoreboard.update(team.withPlan(CellList.EMPTY, team.budget() - cells.size()));
            publicBoard.edit(sender, EditKind.PLACE, board -> paint(board, cells, team.colour()));
        }
    }

    @Override
    public EditStack edits() {
        return plans.edits();
    }

    /** A plan is small, so its replay waits until the outcome is checked and applied. */
    @Override
    public DeferredCommand.Work planUndo(List<Long> edits, boolean stand) {
        return sources -> Optional.of(later -> new UndoOutcome(edits, stand, BoardPatch.EMPTY, List.of()));
    }

    @Override
    public void checkUndo(Player sender, UndoOutcome outcome) {
        Team team = scoreboard.team(sender.colour());
        checkPlan(team, plans.after(team, outcome));
    }

    @Override
    public void applyUndo(Player sender, UndoOutcome outcome) {
        Team team = scoreboard.team(sender.colour());
        setPlan(team, plans.after(team, outcome));
        plans.edits().revise(sender.id(), outcome.edits(), outcome.stand());
    }

    @Override
    public void secondPassed() {
        secondsLeft = Math.max(0, secondsLeft - 1);
        seats.secondPassed();
    }

    @Override
    public void afterEvent() {
        seats.forgetUnseated();
        if (phase.isInPlay()) {
            scoreboard.updateAll(team -> seats.taken(team.colour()) == 0 ? team.afterForfeit() : team);
            if (scoreboard.contenders().count() < 2) {
                enter(Phase.FINISHED, 0);
            }
        }
        if (phase == Phase.FINISHED && seats.allAreReady()) {
            // Those who asked for the rematch stay ready, so it starts at once unless a seat is empty.
            phase = Phase.WAITING;
            round = 0;
            scoreboard.startMatch();
        }
        if ((phase == Phase.WAITING && seats.everyTeamIsThere() && seats.allAreReady())
                || (phase == Phase.BREAK && secondsLeft == 0)) {
            beginPlanning();
        } else if (phase == Phase.PLANNING && (secondsLeft == 0 || seats.allAreReady())) {
            reveal();
        }
    }

    @Override
    public void afterGeneration() {
        int elapsed = elapsed();
        int earned =
                elapsed * rules.trickle() / TRICKLE_GENERATIONS - (elapsed - 1) * rules.trickle() / TRICKLE_GENERATIONS;
        scoreboard.updateAll(team ->
                team.withScore(team.score() + invaders(team.colour())).withPlan(team.plan(), team.budget() + earned));
        boolean over = elapsed >= rules.generations();
        if (over || elapsed % (1 + (rules.generations() - 1) / CHART_POINTS) == 0) {
            scoreboard.addToChart(elapsed);
        }
        if (over) {
            endRound();
        }
    }

    Seats seats() {
        return seats;
    }

    void requirePhase(String refusal, Phase... allowed) {
        Refusal.unless(List.of(allowed).contains(phase), ErrorCode.WRONG_PHASE, refusal);
    }

    private void checkPlan(Team team, CellList plan) {
        MatchReferee.checkCells(plan, home(team.colour()), publicBoard.board());
        MatchReferee.checkCost(plan.size() - team.plan().size(), team);
    }

    private void setPlan(Team team, CellList plan) {
        scoreboard.update(team.withPlan(plan, team.budget() + team.plan().size() - plan.size()));
    }

    private void beginPlanning() {
        enter(Phase.PLANNING, rules.planSeconds());
        round++;
        scoreboard.startRound(rules.budget());
        publicBoard.editUnmarked(board -> board.load(BoardImage.EMPTY));
    }

    private void reveal() {
        publicBoard.startRound(
                "Round " + round,
                board -> scoreboard.teams().forEach(team -> paint(board, team.plan(), team.colour())));
        enter(Phase.RUNNING, 0);
        roundStart = publicBoard.moment();
        scoreboard.addToChart(0);
    }

    private void endRound() {
        scoreboard.endRound(roundStart, publicBoard.moment());
        if (scoreboard.isDecided(rules.rounds() - round)) {
            enter(Phase.FINISHED, 0);
        } else {
            // Planning clears the board, and an edit needs an event, so even a break of 0 waits for the next second.
            enter(Phase.BREAK, Math.max(1, rules.breakSeconds()));
        }
    }

    private void enter(Phase next, int seconds) {
        if (next != Phase.RUNNING && phase == Phase.PLANNING) {
            roundStart = publicBoard.moment();
        }
        phase = next;
        secondsLeft = seconds;
        seats.clearReady();
        plans.clear();
        scoreboard.updateAll(team -> team.withPlan(CellList.EMPTY, next == Phase.RUNNING ? team.budget() : 0));
    }

    private boolean countsDown() {
        return phase == Phase.PLANNING || phase == Phase.BREAK;
    }

    private Rect home(int colour) {
        return homes.get(colour - 1);
    }

    /** A team's live cells in its rivals' homes. */
    private long invaders(int colour) {
        long invaders = 0;
        for (int other = 1; other <= rules.teams(); other++) {
            invaders += other == colour ? 0 : publicBoard.board().count(home(other), colour);
        }
        return invaders;
    }

    private static void paint(Board board, CellList cells, int colour) {
        cells.forEach((x, y, own) -> board.set(x, y, colour));
    }
}
