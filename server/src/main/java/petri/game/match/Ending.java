package petri.game.match;

import java.util.List;
import petri.game.result.MatchOutcome;

/**
 * How a match finished.
 *
 * @param lineup everyone who played in it, since the seats may have changed hands by now
 */
public record Ending(MatchOutcome outcome, List<Entry> lineup) {
    public record Entry(String player, String name, int colour) {}
}
