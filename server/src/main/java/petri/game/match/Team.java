package petri.game.match;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import petri.game.command.Edit;
import petri.game.command.Place;
import petri.game.command.Toggle;
import petri.life.CellList;
import petri.life.World;

/**
 * One side of a match.
 *
 * @param plan the secret opening
 * @param budget the cells left to place
 * @param forfeited whether it lost its last player while the match was being played
 */
public record Team(int colour, CellList plan, int budget, long score, int wins, boolean forfeited) {
    static Team fresh(int colour) {
        return new Team(colour, CellList.EMPTY, 0, 0, 0, false);
    }

    Team withPlan(CellList newPlan, int newBudget) {
        return new Team(colour, newPlan, newBudget, score, wins, forfeited);
    }

    Team withScore(long newScore) {
        return new Team(colour, plan, budget, newScore, wins, forfeited);
    }

    Team afterWin() {
        return new Team(colour, plan, budget, score, wins + 1, forfeited);
    }

    Team afterForfeit() {
        return new Team(colour, plan, budget, score, wins, true);
    }

    /** The plan as a toggle or a place would leave it. */
    CellList planAfter(Edit edit, World world) {
        Set<List<Integer>> cells = new LinkedHashSet<>();
        plan.forEach((x, y, own) -> cells.add(List.of(x, y)));
        if (edit instanceof Toggle toggle) {
            List<Integer> cell = List.of(world.wrapX(toggle.x()), world.wrapY(toggle.y()));
            if (!cells.remove(cell)) {
                cells.add(cell);
            }
        } else if (edit instanceof Place place) {
            place.erase().forEach((x, y, own) -> cells.remove(List.of(world.wrapX(x), world.wrapY(y))));
            place.cells().forEach((x, y, own) -> cells.add(List.of(world.wrapX(x), world.wrapY(y))));
        }
        return CellList.copyOf(visitor -> cells.forEach(cell -> visitor.visit(cell.get(0), cell.get(1), 0)));
    }
}
