package petri.game;

import org.jspecify.annotations.Nullable;
import petri.game.result.PuzzleOutcome;

/** The figures that describe a room from outside. {@code players} counts the connected ones. */
public record Status(
        Moment moment,
        int population,
        int players,
        boolean stepping,
        boolean overloaded,
        @Nullable Phase phase,
        @Nullable PuzzleOutcome outcome) {
    public static Status of(Game game, boolean overloaded) {
        return new Status(
                game.moment(),
                game.board().population().total(),
                game.roster().connectedPlayers(),
                game.isStepping(),
                overloaded,
                game.mode().phase().orElse(null),
                game.mode().outcome().orElse(null));
    }

    /** The status of a room that nobody runs. */
    public Status asleep() {
        return new Status(moment, population, 0, stepping, false, phase, outcome);
    }
}
