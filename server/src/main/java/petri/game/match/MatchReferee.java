package petri.game.match;

import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.command.Edit;
import petri.life.Board;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;

/** Refuses an edit that leaves a team's home, covers a live cell or passes its budget. */
final class MatchReferee {
    /** An edit that passes the budget by more than this is refused by its size, without building a plan of it. */
    private static final int PRICED_EXACTLY = 20_000;

    private MatchReferee() {}

    static void checkCells(Edit edit, Rect home, Board board) {
        World world = board.world();
        edit.placed().forEach((x, y, colour) -> {
            Refusal.unless(
                    home.contains(world.wrapX(x), world.wrapY(y)),
                    ErrorCode.OUTSIDE_HOME,
                    "Cells must be inside your own home");
            Refusal.unless(board.get(x, y) == Colours.DEAD, ErrorCode.OCCUPIED, "A cell there is alive already");
        });
    }

    static void checkBudget(Edit edit, Team team, World world) {
        int placed = edit.placed().size();
        int cost = placed > team.plan().size() + team.budget() + PRICED_EXACTLY
                ? placed
                : team.planAfter(edit, world).size() - team.plan().size();
        Refusal.unless(
                cost <= team.budget(),
                ErrorCode.OVER_BUDGET,
                "That costs " + cost + " cells, and your team has " + team.budget());
    }
}
