package petri.game.match;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Disclosure;
import petri.game.GameState;
import petri.game.Mode;
import petri.game.ModeDefinition;
import petri.game.Phase;
import petri.game.Player;
import petri.game.command.Command;
import petri.game.command.DeferredCommand;
import petri.game.command.Edit;
import petri.game.command.Profile;
import petri.game.command.Redo;
import petri.game.command.Right;
import petri.game.command.Speed;
import petri.game.command.Undo;
import petri.game.command.UndoOutcome;
import petri.game.result.FinishedMatch;
import petri.game.undo.Drawings;
import petri.game.undo.EditStack;

/** The mode in which teams compete. Plans stay here, off the board, until they are revealed. */
public final class Match implements Mode {
    public static final ModeDefinition DEFINITION = new ModeDefinition(
            MatchSettings::read,
            MatchSettings.class,
            MatchState.class,
            List.of(MatchStatus.class, Plan.class),
            List.of());

    private final GameState game;
    private final Seats seats;
    private final Scoreboard scoreboard;
    private final Drawings plans;
    private final Recorder recorder;
    private final Rounds rounds;
    private final TeamEdits teamEdits;

    Match(GameState game, MatchState state) {
        this.game = game;
        MatchSettings rules = (MatchSettings) game.settings().mode();
        Homes homes = new Homes(state.homes() != null ? state.homes() : FormatOneHomes.of(game.world(), rules.teams()));
        scoreboard = new Scoreboard(state.teams(), state.chart(), state.results());
        seats = new Seats(rules, state.seats(), game.roster());
        plans = new Drawings(
                game.world(),
                state.plans() != null
                        ? state.plans()
                        : Drawings.State.withoutEdits(
                                state.teams().stream().collect(Collectors.toMap(Team::colour, Team::plan))));
        recorder = new Recorder(game, homes, requireNonNullElse(state.recorder(), Recorder.State.EMPTY));
        rounds = new Rounds(rules, game.publicBoard(), homes, seats, scoreboard, plans, recorder, state);
        teamEdits = new TeamEdits(game.publicBoard(), homes, scoreboard, plans, rounds, recorder);
    }

    @Override
    public MatchState state() {
        return rounds.state();
    }

    public MatchStatus status() {
        return rounds.status();
    }

    public Plan plan(int colour) {
        Team team = scoreboard.team(colour);
        return new Plan(team.plan(), team.budget());
    }

    /** The generations played in the current or last round. */
    public int elapsed() {
        return rounds.elapsed();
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
                Arrays.asList(
                        status.stage(),
                        status.secondsLeft(),
                        status.seats(),
                        status.chart().size(),
                        secondsPlayed)));
        for (int colour : status.scores().keySet()) {
            Plan plan = plan(colour);
            shown.add(new Disclosure(plan, colour, plan));
        }
        return shown;
    }

    @Override
    public Optional<Phase> phase() {
        return Optional.of(rounds.phase());
    }

    @Override
    public boolean isRunning() {
        return rounds.phase() == Phase.RUNNING;
    }

    @Override
    public boolean needsClock() {
        return rounds.countsDown() || seats.awaitsSomeone(rounds.phase());
    }

    @Override
    public boolean hidesCursors() {
        return rounds.phase() == Phase.PLANNING;
    }

    @Override
    public boolean keepsPlaceFor(Player absent) {
        return !absent.spectates() || seats.mayGiveBackTo(absent);
    }

    @Override
    public boolean hasTeams() {
        return true;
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
        return rounds.phase() == Phase.WAITING && !isRated() ? seats.emptiestTeam() : Player.SPECTATOR;
    }

    @Override
    public void checkStage(long stage) {
        Refusal.unless(stage == rounds.stage(), ErrorCode.WRONG_PHASE, "That came too late: the match has moved on");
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
        } else if (command instanceof Profile profile) {
            checkProfile(sender, profile);
        }
    }

    @Override
    public void checkEdit(Player sender, Edit edit) {
        teamEdits.check(sender, edit);
    }

    @Override
    public void applyEdit(Player sender, Edit edit) {
        teamEdits.apply(sender, edit);
    }

    @Override
    public EditStack edits() {
        return plans.edits();
    }

    @Override
    public DeferredCommand.Work planUndo(List<Long> edits, boolean stand) {
        return Drawings.planUndo(edits, stand);
    }

    @Override
    public void checkUndo(Player sender, UndoOutcome outcome) {
        teamEdits.checkUndo(sender, outcome);
    }

    @Override
    public void applyUndo(Player sender, UndoOutcome outcome) {
        teamEdits.applyUndo(sender, outcome);
    }

    @Override
    public void secondPassed() {
        rounds.secondPassed();
    }

    @Override
    public void afterEvent() {
        rounds.afterEvent();
        if (isRated() && rounds.phase() == Phase.PLANNING) {
            QuickMatch.nameRoom(game);
        }
    }

    @Override
    public Optional<FinishedMatch> finishedMatch() {
        return recorder.finished();
    }

    @Override
    public void afterGeneration() {
        rounds.afterGeneration();
    }

    @Override
    public boolean needsUpgrade() {
        return !rounds.isUpgraded();
    }

    @Override
    public void upgrade() {
        rounds.upgrade();
    }

    Seats seats() {
        return seats;
    }

    void requirePhase(String refusal, Phase... allowed) {
        rounds.requirePhase(refusal, allowed);
    }

    private void checkProfile(Player sender, Profile profile) {
        // A name that could change would let strangers say anything to each other.
        Refusal.unless(
                !isRated() || profile.name() == null || profile.name().equals(sender.name()),
                ErrorCode.FORBIDDEN,
                "Names are fixed in a quick match; change yours before the next one");
        if (profile.colour() != null && profile.colour() != sender.colour()) {
            Refusal.unless(
                    !isRated(), ErrorCode.NO_SEAT, "The seats of a quick match belong to the two who were paired");
            requirePhase("Teams can change only between matches", Phase.WAITING, Phase.FINISHED);
            Refusal.unless(seats.hasFreeSeat(profile.colour()), ErrorCode.NO_SEAT, "That team has no free seat");
        }
    }

    private boolean isRated() {
        return game.settings().mode().rated();
    }
}
