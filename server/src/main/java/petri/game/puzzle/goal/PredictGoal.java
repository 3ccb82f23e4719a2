package petri.game.puzzle.goal;

import petri.game.TypeTag;
import petri.life.Board;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.rule.Neighbourhood;

/** The drawing is no cells but marks: on just those places in the zones where the starting board will next be alive. */
@TypeTag("predict")
public record PredictGoal() implements SingleGoal {
    @Override
    public String describe() {
        return "Mark every square that will be alive after one step, and no others.";
    }

    @Override
    public int horizon() {
        return 1;
    }

    /** The right marks for an attempt's board. */
    public static CellSet rightMarks(Attempt attempt) {
        Board board = startOf(attempt);
        board.step();
        return CellSet.of(board)
                .where(cell -> attempt.zones().stream().anyMatch(zone -> zone.contains(cell.x(), cell.y())));
    }

    /** A failure explains one square. To show them all would give the answer away. */
    @Override
    public Check newCheck() {
        return trial -> {
            Attempt attempt = trial.attempt();
            CellSet right = rightMarks(attempt);
            CellSet marked = CellSet.of(attempt.drawing());
            CellSet extra = marked.without(right);
            CellSet missing = right.without(marked);
            int wrong = extra.size() + missing.size();
            if (wrong == 0) {
                return Verdict.met();
            }
            boolean unmarked = extra.isEmpty();
            CellList square = (unmarked ? missing : extra).first(1);
            CellSet shown = CellSet.of(square);
            return Verdict.failed(
                    explain(startOf(attempt), square.x(0), square.y(0), unmarked)
                            + (unmarked ? " Mark it." : " Take its mark off.")
                            + (wrong == 1
                                    ? " The rest is right."
                                    : " Then look for " + Words.count(wrong - 1, "more mistake") + "."),
                    unmarked ? Fault.of(0, CellSet.EMPTY, shown) : Fault.of(0, shown, CellSet.EMPTY));
        };
    }

    private static Board startOf(Attempt attempt) {
        Board board = new Board(attempt.world());
        attempt.start().forEach(board::set);
        return board;
    }

    private static String explain(Board board, int x, int y, boolean livesNext) {
        if (Cell.isDying(board.get(x, y))) {
            return "The square shown holds a fading cell, so nothing can be born there.";
        }
        int window = 0;
        for (int around = 0; around < 9; around++) {
            int dx = around % 3 - 1;
            int dy = around / 3 - 1;
            window |= Cell.isAlive(board.get(x + dx, y + dy)) ? Neighbourhood.bit(dx, dy) : 0;
        }
        String neighbours = Words.count(board.world().rule().neighbourhood().count(window), "live neighbour");
        return Cell.isAlive(board.get(x, y))
                ? "The cell shown has " + neighbours + ", so it " + (livesNext ? "stays alive." : "dies.")
                : "The empty square shown has " + neighbours + ", so "
                        + (livesNext ? "a cell is born there." : "it stays empty.");
    }
}
