package petri.game.puzzle;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.game.puzzle.goal.Attempt;
import petri.game.puzzle.goal.Goal;
import petri.game.puzzle.goal.PredictGoal;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;

/**
 * A task. Its JSON on the wire is also a valid puzzle file.
 *
 * @param rate the generations a second that its room starts with
 * @param start the cells that it begins with, which the player cannot change
 * @param zones where one may draw; none means anywhere
 * @param budget the most cells that may be drawn, if that is fewer than in any puzzle
 * @param par the cells of a good answer, if one is known
 */
public record Puzzle(
        String title,
        String text,
        World board,
        double rate,
        CellList start,
        List<Rect> zones,
        @Nullable Integer budget,
        @Nullable Integer par,
        List<String> hints,
        Goal goal) {
    /** Each edit works the whole drawing out again, and sends it. */
    public static final int MOST_DRAWN_CELLS = 1000;

    /** Of a board, and of the square around a plane's middle in which a puzzle is set. */
    public static final int LONGEST_SIDE = 1024;

    /** The part of a board in which a puzzle's cells and zones lie. */
    public static Rect areaOf(World board) {
        return board.bounded()
                ? board.area()
                : new Rect(-LONGEST_SIDE / 2, -LONGEST_SIDE / 2, LONGEST_SIDE, LONGEST_SIDE);
    }

    public List<Rect> drawingZones() {
        return zones.isEmpty() ? List.of(areaOf(board)) : zones;
    }

    public int mostCells() {
        return requireNonNullElse(budget, MOST_DRAWN_CELLS);
    }

    /** Whether the drawing is marks over the board, and no cells on it. */
    public boolean takesMarks() {
        return goal instanceof PredictGoal;
    }

    public Attempt attempt(CellList drawing) {
        return new Attempt(board, start, drawingZones(), drawing);
    }

    /** Makes a board show generation 0 with a drawing. */
    void paint(Board target, CellList drawing) {
        attempt(takesMarks() ? CellList.EMPTY : drawing).paint(target);
    }

    public Puzzle withTitle(String newTitle) {
        return new Puzzle(newTitle, text, board, rate, start, zones, budget, par, hints, goal);
    }

    public Puzzle withPar(int cells) {
        return new Puzzle(title, text, board, rate, start, zones, budget, cells, hints, goal);
    }
}
