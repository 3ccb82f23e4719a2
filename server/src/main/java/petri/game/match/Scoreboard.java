package petri.game.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.game.Moment;
import petri.life.CellList;

/** The teams of a match, with their points in this round and the results of the rounds before. */
public final class Scoreboard {
    /** A round that has been played, between two moments that can be replayed. */
    public record Result(
            SortedMap<Integer, Long> scores, @Nullable Integer winner, Moment start, Moment end) {}

    private final List<Team> teams;
    private final List<List<Long>> chart;
    private final List<Result> results;

    Scoreboard(List<Team> teams, List<List<Long>> chart, List<Result> results) {
        this.teams = new ArrayList<>(teams);
        this.chart = new ArrayList<>(chart);
        this.results = new ArrayList<>(results);
    }

    List<Team> teams() {
        return List.copyOf(teams);
    }

    Team team(int colour) {
        return teams.get(colour - 1);
    }

    List<List<Long>> chart() {
        return List.copyOf(chart);
    }

    List<Result> results() {
        return List.copyOf(results);
    }

    SortedMap<Integer, Long> byTeam(ToLongFunction<Team> figure) {
        SortedMap<Integer, Long> figures = new TreeMap<>();
        teams.forEach(team -> figures.put(team.colour(), figure.applyAsLong(team)));
        return figures;
    }

    /** The teams that have not forfeited. */
    Stream<Team> contenders() {
        return teams.stream().filter(team -> !team.forfeited());
    }

    /** The contender with the highest figure, unless two share it. */
    Optional<Integer> soleLeader(ToLongFunction<Team> figure) {
        long best = contenders().mapToLong(figure).max().orElse(0);
        List<Team> leaders =
                contenders().filter(team -> figure.applyAsLong(team) == best).toList();
        return leaders.size() == 1 ? Optional.of(leaders.get(0).colour()) : Optional.empty();
    }

    /** Whether no other team can catch up with the leader. */
    boolean isDecided(int roundsLeft) {
        List<Integer> wins =
                contenders().map(Team::wins).sorted(Comparator.reverseOrder()).toList();
        return roundsLeft == 0 || wins.get(0) > wins.get(1) + roundsLeft;
    }

    void update(Team team) {
        teams.set(team.colour() - 1, team);
    }

    void updateAll(UnaryOperator<Team> change) {
        teams.replaceAll(change);
    }

    void addToChart(long elapsed) {
        chart.add(Stream.concat(Stream.of(elapsed), teams.stream().map(Team::score))
                .toList());
    }

    void startMatch() {
        teams.replaceAll(team -> Team.fresh(team.colour()));
        results.clear();
        chart.clear();
    }

    void startRound(int budget) {
        chart.clear();
        teams.replaceAll(team -> team.withScore(0).withPlan(CellList.EMPTY, budget));
    }

    void endRound(Moment start, Moment end) {
        Optional<Integer> winner = soleLeader(Team::score);
        winner.ifPresent(colour -> update(team(colour).afterWin()));
        results.add(new Result(byTeam(Team::score), winner.orElse(null), start, end));
    }
}
