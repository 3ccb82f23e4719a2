package petri.bot;

import java.util.List;
import java.util.Random;
import petri.life.CellList;
import petri.life.Colours;

/** The tactic of sending a ship down a clear lane to a rival's home. */
final class Aiming {
    private static final List<Ship> GLIDERS = Ship.crossing("glider");
    private static final List<Ship> FAST_SHIPS = Ship.crossing("lwss");
    private static final int ONE_GLIDER_IN = 4;
    /** The rows on each side of a ship's middle that must be empty for it to pass. */
    private static final int CLEARANCE = 4;

    private Aiming() {}

    static CellList shot(MoveBuilder turn, Random random) {
        Ship ship = RandomTactics.pick(random.nextInt(ONE_GLIDER_IN) == 0 ? GLIDERS : FAST_SHIPS, random);
        int x = turn.anyColumn(random);
        int y = turn.anyRow(random);
        return ship.cells().size() <= turn.budget() && arrives(ship, x, y, turn)
                ? ship.cells().shifted(x, y)
                : CellList.EMPTY;
    }

    private static boolean arrives(Ship ship, int startX, int startY, MoveBuilder turn) {
        for (int period = 0; period * Ship.PERIOD < turn.generationsLeft(); period++) {
            int x = startX + period * ship.stepX();
            int y = startY + period * ship.stepY();
            if (turn.isRivalHome(x, y)) {
                return true;
            }
            for (int side = -CLEARANCE; side <= CLEARANCE; side++) {
                if (turn.board().get(x, y + side) != Colours.DEAD) {
                    return false;
                }
            }
        }
        return false;
    }
}
