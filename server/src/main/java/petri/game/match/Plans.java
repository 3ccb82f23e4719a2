package petri.game.match;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import petri.game.Player;
import petri.game.command.Edit;
import petri.game.command.UndoOutcome;
import petri.game.undo.EditStack;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.Colours;
import petri.life.World;

/** The teams' secret openings in one round, and the edits that made them, which their authors can take back. */
final class Plans {
    /** Past these, the oldest edits can no longer be undone. */
    private static final int MOST_EDITS = 1000;

    private static final long MOST_BYTES = 512 * 1024;

    /**
     * What a checkpoint stores.
     *
     * @param settled for each team that has any, its plan as the forgotten edits left it
     * @param lastNumber counts the edits of all rounds, and is shown to nobody
     */
    public record State(EditStack.State edits, Map<Integer, CellList> settled, long lastNumber) {
        static final State EMPTY = new State(EditStack.State.EMPTY, Map.of(), 0);

        /** Format 1 stored the plans without their edits. */
        static State withoutEdits(List<Team> teams) {
            return new State(
                    EditStack.State.EMPTY, teams.stream().collect(Collectors.toMap(Team::colour, Team::plan)), 0);
        }
    }

    private final World world;
    private final Map<Integer, CellList> settled;
    private final EditStack edits;
    private long lastNumber;

    Plans(World world, State state) {
        this.world = world;
        edits = new EditStack(state.edits());
        settled = new TreeMap<>(state.settled());
        lastNumber = state.lastNumber();
    }

    State state() {
        return new State(edits.state(), new TreeMap<>(settled), lastNumber);
    }

    EditStack edits() {
        return edits;
    }

    /** A plan as an edit would leave it. */
    CellList after(CellList plan, Edit edit) {
        Board board = boardOf(plan);
        edit.paint(board, 1);
        return cellsOf(board, plan, edit.listedCells());
    }

    /** A team's plan as an undo or a redo would leave it. */
    CellList after(Team team, UndoOutcome outcome) {
        Board board = boardOf(settled.getOrDefault(team.colour(), CellList.EMPTY));
        for (EditStack.Entry entry : edits.entries()) {
            if (entry.colour() == team.colour()
                    && (outcome.edits().contains(entry.number()) ? outcome.stand() : entry.stands())) {
                entry.cells().applyTo(board);
            }
        }
        return cellsOf(board, team.plan(), CellList.EMPTY);
    }

    void record(Player author, CellList planBefore, Edit edit) {
        edits.add(++lastNumber, 0, author, edit.continues(), edit.paint(boardOf(planBefore), 1));
        while (edits.entries().size() > MOST_EDITS || edits.sizeBytes() > MOST_BYTES) {
            EditStack.Entry oldest = edits.entries().get(0);
            if (oldest.stands()) {
                Board board = boardOf(settled.getOrDefault(oldest.colour(), CellList.EMPTY));
                oldest.cells().applyTo(board);
                settled.put(oldest.colour(), cellsOf(board, CellList.EMPTY, CellList.EMPTY));
            }
            edits.forgetBefore(oldest.number() + 1);
        }
    }

    void clear() {
        edits.clear();
        settled.clear();
    }

    private Board boardOf(CellList plan) {
        Board board = new Board(world);
        plan.forEach((x, y, colour) -> board.set(x, y, 1));
        return board;
    }

    /** A board's live cells without colours, in the order in which they were placed. It empties the board. */
    private CellList cellsOf(Board board, CellList older, CellList newer) {
        CellList.Builder cells = new CellList.Builder();
        Cells.Visitor takeIfAlive = (x, y, colour) -> {
            if (board.get(x, y) != Colours.DEAD) {
                board.set(x, y, Colours.DEAD);
                cells.add(world.wrapX(x), world.wrapY(y), 0);
            }
        };
        older.forEach(takeIfAlive);
        newer.forEach(takeIfAlive);
        board.forEach((x, y, colour) -> cells.add(x, y, 0));
        return cells.build();
    }
}
