package petri.game.result;

import java.util.List;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How a match ended. Anyone may see it.
 *
 * @param number counts a room's matches from 1
 * @param rated whether it changes its players' ratings
 * @param players as they were when it began
 * @param wins the rounds that each team won
 */
public record MatchResult(
        int number,
        boolean rated,
        MatchOutcome outcome,
        @Nullable Integer winner,
        List<Participant> players,
        SortedMap<Integer, Long> wins) {
    public record Participant(String name, int colour, boolean bot) {}

    public MatchResult withNames(UnaryOperator<String> rename) {
        List<Participant> renamed = players.stream()
                .map(player -> new Participant(rename.apply(player.name()), player.colour(), player.bot()))
                .toList();
        return new MatchResult(number, rated, outcome, winner, renamed, wins);
    }

    /** The name of a team's first player. */
    public String nameOf(int colour) {
        return players.stream()
                .filter(player -> player.colour() == colour)
                .findFirst()
                .orElseThrow()
                .name();
    }
}
