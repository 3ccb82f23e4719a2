package petri.bot;

import petri.game.match.MatchStatus;
import petri.life.Board;
import petri.life.CellList;

/** Estimates the lead that a team will gain in the rest of a round, if nobody places anything more. */
final class Forecast {
    private static final int GENERATIONS_PLAYED = 150;
    /** The lead at the end of those is assumed to hold for this many more. */
    private static final int GENERATIONS_ASSUMED = 100;

    private static final int GENERATIONS_A_COUNT = 10;
    /** A cell saved may be worth more later: a point for each so many generations left. */
    private static final int GENERATIONS_A_SAVED_POINT = 10;

    private final MoveBuilder turn;
    private final Board board;

    Forecast(MoveBuilder turn) {
        this.turn = turn;
        this.board = new Board(turn.board().world());
    }

    /** In points, with an idea added to the turn's board. */
    long worth(CellList idea) {
        board.load(turn.board().image());
        idea.forEach((x, y, own) -> board.set(x, y, turn.colour()));
        int left = turn.generationsLeft();
        int played = Math.min(GENERATIONS_PLAYED, left);
        long worth = (long) (turn.budget() - idea.size()) * left / GENERATIONS_A_SAVED_POINT;
        for (int generation = 1; generation <= played; generation++) {
            board.step();
            worth += generation % GENERATIONS_A_COUNT == 0 ? GENERATIONS_A_COUNT * lead() : 0;
        }
        return worth + Math.min(GENERATIONS_ASSUMED, left - played) * lead();
    }

    /** The team's invaders, less those in its own home. */
    private long lead() {
        long lead = 0;
        for (MatchStatus.Home rival : turn.rivals()) {
            lead += board.count(rival.area(), turn.colour()) - board.count(turn.home(), rival.colour());
        }
        return lead;
    }
}
