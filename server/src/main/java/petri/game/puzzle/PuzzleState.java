package petri.game.puzzle;

import org.jspecify.annotations.Nullable;
import petri.game.GameState;
import petri.game.Mode;
import petri.game.puzzle.goal.Verdict;
import petri.game.result.PuzzleOutcome;

/**
 * What a checkpoint stores of a puzzle's room.
 *
 * @param startedAt the room's generation when its board was last put back to the start
 * @param verdict on the latest attempt
 * @param changed whether the drawing has changed since that attempt
 */
public record PuzzleState(
        PuzzleDrawing.State drawing,
        long startedAt,
        PuzzleOutcome outcome,
        @Nullable Verdict verdict,
        boolean changed) implements Mode.State {
    static final PuzzleState INITIAL =
            new PuzzleState(PuzzleDrawing.State.EMPTY, 0, PuzzleOutcome.UNTRIED, null, false);

    @Override
    public Mode resume(GameState game) {
        return new PuzzleMode(game, this);
    }
}
