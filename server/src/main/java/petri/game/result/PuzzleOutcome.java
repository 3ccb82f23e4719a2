package petri.game.result;

import org.jspecify.annotations.Nullable;

/**
 * How a puzzle's room has done so far.
 *
 * @param attempts how often an answer has been judged
 * @param best the fewest cells that have solved it; null while it is unsolved
 */
public record PuzzleOutcome(int attempts, @Nullable Integer best) {
    public static final PuzzleOutcome UNTRIED = new PuzzleOutcome(0, null);

    public PuzzleOutcome after(boolean solved, int cells) {
        return new PuzzleOutcome(
                attempts + 1, solved && (best == null || cells < best) ? Integer.valueOf(cells) : best);
    }
}
