package petri.game.command;

import java.util.Set;
import petri.game.Timeline;
import petri.game.TypeTag;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.World;

/** Gives a dead cell the sender's colour, or kills a live one. */
@TypeTag("Toggle")
public record Toggle(int x, int y) implements DirectCommand, Edit {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.DRAWING);
    }

    @Override
    public Timeline.Action action() {
        return Timeline.Action.PLACE;
    }

    @Override
    public void checkBounds(World world) {
        BoardBounds.requireInside(world, x, y);
    }

    @Override
    public CellList placed() {
        return CellList.of(x, y);
    }

    @Override
    public void paint(Board board, int colour) {
        board.set(x, y, board.get(x, y) == Colours.DEAD ? colour : Colours.DEAD);
    }
}
