package petri.bot;

import petri.game.match.MatchStatus;
import petri.life.Board;
import petri.life.CellList;

/** Estimates the points that a team will gain over its rivals in the rest of a round, if nobody places anything more. */
final class ScoreEstimator {
    private static final int GENERATIONS_PLAYED = 150;
    /** The margin after the generations played is assumed to hold for this many more. */
    private static final int GENERATIONS_ASSUMED = 100;

    private static final int GENERATIONS_PER_COUNT = 10;
    /** An unspent cell can still be used, so it counts one point for each so many generations left. */
    private static final int GENERATIONS_PER_SAVED_POINT = 10;

    private final MoveBuilder move;
    private final Board board;

    ScoreEstimator(MoveBuilder move) {
        this.move = move;
        this.board = new Board(move.board().world());
    }

    /** The estimate if these cells were added to the move. */
    long points(CellList candidate) {
        board.load(move.board().image());
        candidate.forEach((x, y, own) -> board.set(x, y, move.colour()));
        int left = move.generationsLeft();
        int played = Math.min(GENERATIONS_PLAYED, left);
        long points = (long) (move.budget() - candidate.size()) * left / GENERATIONS_PER_SAVED_POINT;
        for (int generation = 1; generation <= played; generation++) {
            board.step();
            points += generation % GENERATIONS_PER_COUNT == 0 ? GENERATIONS_PER_COUNT * scoreMargin() : 0;
        }
        return points + Math.min(GENERATIONS_ASSUMED, left - played) * scoreMargin();
    }

    /** The team's cells in rivals' homes, less the rivals' cells in its own. */
    private long scoreMargin() {
        long scoreMargin = 0;
        for (MatchStatus.Home rival : move.rivals()) {
            scoreMargin += board.count(rival.area(), move.colour()) - board.count(move.home(), rival.colour());
        }
        return scoreMargin;
    }
}
