package petri.game.result;

import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import petri.life.CellList;
import petri.life.Rect;

/**
 * All that it takes to play a match's rounds again, on a torus, with no room and no journal.
 *
 * @param homes in the order of the teams' colours
 */
public record MatchRecording(int width, int height, String rule, double rate, List<Rect> homes, List<Round> rounds) {
    /**
     * A round, which starts on an empty board.
     *
     * @param generations how many can be played again: fewer than were played if {@code cutShort}
     * @param cutShort whether the match had more placements than a recording holds
     * @param winner null for a tie, and for a round that a forfeit ended
     */
    public record Round(
            List<Placement> placements,
            int generations,
            boolean cutShort,
            SortedMap<Integer, Long> scores,
            @Nullable Integer winner) {}

    /** Cells that a team placed after this many generations of the round. */
    public record Placement(int generation, int colour, CellList cells) {}
}
