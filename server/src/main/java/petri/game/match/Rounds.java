package petri.game.match;

import java.util.List;
import java.util.Optional;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Moment;
import petri.game.Phase;
import petri.game.PublicBoard;
import petri.game.result.MatchOutcome;
import petri.game.undo.Drawings;
import petri.life.BoardImage;
import petri.life.CellList;

/** Takes a match from phase to phase, and scores its rounds. */
final class Rounds {
    private static final int CHART_POINTS = 120;
    private static final int TRICKLE_GENERATIONS = 100;

    private final MatchSettings rules;
    private final PublicBoard publicBoard;
    private final Homes homes;
    private final Seats seats;
    private final Scoreboard scoreboard;
    private final Drawings plans;
    private final Recorder recorder;
    private Phase phase;
    private long stage;
    private int round;
    private int secondsLeft;
    private Moment roundStart;
    private boolean annulled;
    private boolean upgraded;

    Rounds(
            MatchSettings rules,
            PublicBoard publicBoard,
            Homes homes,
            Seats seats,
            Scoreboard scoreboard,
            Drawings plans,
            Recorder recorder,
            MatchState state) {
        this.rules = rules;
        this.publicBoard = publicBoard;
        this.homes = homes;
        this.seats = seats;
        this.scoreboard = scoreboard;
        this.plans = plans;
        this.recorder = recorder;
        phase = state.phase();
        stage = state.stage();
        round = state.round();
        secondsLeft = state.secondsLeft();
        roundStart = state.roundStart();
        annulled = state.annulled();
        upgraded = state.upgraded();
    }

    MatchState state() {
        return new MatchState(
                phase,
                round,
                secondsLeft,
                roundStart,
                scoreboard.teams(),
                seats.state(),
                scoreboard.chart(),
                scoreboard.results(),
                homes.areas(),
                plans.state(),
                stage,
                annulled,
                upgraded,
                recorder.state());
    }

    MatchStatus status() {
        return new MatchStatus(
                phase,
                stage,
                round,
                countsDown() ? secondsLeft : null,
                elapsed(),
                homes.list(),
                seats.list(phase),
                scoreboard.byTeam(Team::score),
                scoreboard.byTeam(Team::wins),
                winner().orElse(null),
                phase == Phase.FINISHED ? ending() : null,
                phase == Phase.FINISHED ? recorder.number().orElse(null) : null,
                scoreboard.teams().stream()
                        .filter(Team::forfeited)
                        .map(Team::colour)
                        .toList(),
                scoreboard.chart(),
                scoreboard.results());
    }

    Phase phase() {
        return phase;
    }

    long stage() {
        return stage;
    }

    int elapsed() {
        return phase == Phase.WAITING || phase == Phase.PLANNING
                ? 0
                : (int) (publicBoard.generation() - roundStart.generation());
    }

    /** An untimed planning has a clock too while a person waits for it to end, or a rival could hold it up for good. */
    boolean countsDown() {
        return phase == Phase.BREAK
                || (phase == Phase.PLANNING && (round > rules.untimedRounds() || seats.hasPersonReady()));
    }

    boolean isUpgraded() {
        return upgraded;
    }

    void upgrade() {
        upgraded = true;
    }

    void requirePhase(String refusal, Phase... allowed) {
        Refusal.unless(List.of(allowed).contains(phase), ErrorCode.WRONG_PHASE, refusal);
    }

    void secondPassed() {
        secondsLeft = Math.max(0, secondsLeft - 1);
        seats.secondPassed(phase);
    }

    void afterEvent() {
        seats.followRoster(phase);
        if (phase.isInPlay()) {
            dropEmptyTeams();
        }
        settleSeats();
        if (phase == Phase.FINISHED && seats.allAreReady()) {
            reopen();
        }
        if (phase == Phase.PLANNING && !countsDown()) {
            secondsLeft = rules.planSeconds();
        }
        boolean timeIsUp = countsDown() && secondsLeft == 0;
        if ((phase == Phase.WAITING && seats.everyTeamIsThere() && seats.allAreReady())
                || (phase == Phase.BREAK && timeIsUp)) {
            beginPlanning();
        } else if (phase == Phase.PLANNING && (timeIsUp || seats.allAreReady())) {
            reveal();
        }
    }

    void afterGeneration() {
        int elapsed = elapsed();
        int earned =
                elapsed * rules.trickle() / TRICKLE_GENERATIONS - (elapsed - 1) * rules.trickle() / TRICKLE_GENERATIONS;
        scoreboard.updateAll(team -> team.withScore(team.score() + homes.invaders(publicBoard.board(), team.colour()))
                .withPlan(team.plan(), team.budget() + earned));
        boolean over = elapsed >= rules.generations();
        if (over || elapsed % (1 + (rules.generations() - 1) / CHART_POINTS) == 0) {
            scoreboard.addToChart(elapsed);
        }
        if (over) {
            endRound();
            settleSeats();
        }
    }

    /** The host is a rival, or can be one in another tab, so a forfeit that a removal has brought about wins nothing. */
    private void dropEmptyTeams() {
        annulled = upgraded
                && scoreboard
                        .contenders()
                        .anyMatch(team -> seats.taken(team.colour()) == 0 && seats.lostToRemoval(team.colour()));
        if (!annulled) {
            scoreboard.updateAll(team -> seats.taken(team.colour()) == 0 ? team.afterForfeit() : team);
        }
        if (annulled || scoreboard.contenders().count() < 2) {
            if (phase == Phase.RUNNING) {
                recorder.endRound(elapsed(), scoreboard.byTeam(Team::score), null);
            }
            finish();
        }
    }

    private void settleSeats() {
        if (upgraded) {
            seats.giveBack(team -> !phase.isInPlay() || !scoreboard.team(team).forfeited());
            if (!phase.isInPlay()) {
                seats.unreadyAbsent();
            }
        }
    }

    /** Those who asked for the rematch stay ready, so it starts at once unless a seat is empty. */
    private void reopen() {
        phase = Phase.WAITING;
        stage++;
        round = 0;
        annulled = false;
        scoreboard.startMatch();
    }

    private void beginPlanning() {
        if (phase == Phase.WAITING) {
            seats.startLineup();
            recorder.startMatch();
        }
        enter(Phase.PLANNING, rules.planSeconds());
        round++;
        scoreboard.startRound(rules.budget());
        publicBoard.editUnmarked(board -> board.load(BoardImage.EMPTY));
    }

    private void reveal() {
        publicBoard.startRound(
                "Round " + round, board -> scoreboard.teams().forEach(team -> team.paint(board, team.plan())));
        scoreboard.teams().forEach(team -> recorder.place(0, team.colour(), team.plan()));
        enter(Phase.RUNNING, 0);
        roundStart = publicBoard.moment();
        scoreboard.addToChart(0);
    }

    private void endRound() {
        scoreboard.endRound(roundStart, publicBoard.moment());
        recorder.endRound(
                elapsed(),
                scoreboard.byTeam(Team::score),
                scoreboard.soleLeader(Team::score).orElse(null));
        if (scoreboard.isDecided(rules.rounds() - round)) {
            finish();
        } else {
            // Planning clears the board, and an edit needs an event, so even a break of 0 waits for the next second.
            enter(Phase.BREAK, Math.max(1, rules.breakSeconds()));
        }
    }

    private void finish() {
        enter(Phase.FINISHED, 0);
        recorder.finish(ending(), winner().orElse(null), scoreboard.byTeam(Team::wins));
    }

    private Ending ending() {
        return new Ending(outcome(), seats.lineup());
    }

    private void enter(Phase next, int seconds) {
        if (next != Phase.RUNNING && phase == Phase.PLANNING) {
            roundStart = publicBoard.moment();
        }
        phase = next;
        stage++;
        secondsLeft = seconds;
        seats.clearReady();
        plans.clear();
        scoreboard.updateAll(team -> team.withPlan(CellList.EMPTY, next == Phase.RUNNING ? team.budget() : 0));
    }

    private Optional<Integer> winner() {
        return phase == Phase.FINISHED && !annulled ? scoreboard.soleLeader(Team::wins) : Optional.empty();
    }

    private MatchOutcome outcome() {
        long contenders = scoreboard.contenders().count();
        if (annulled) {
            return MatchOutcome.ANNULLED;
        } else if (contenders < 2) {
            return contenders == 0 ? MatchOutcome.ABANDONED : MatchOutcome.FORFEIT;
        }
        return winner().isPresent() ? MatchOutcome.WIN : MatchOutcome.DRAW;
    }
}
