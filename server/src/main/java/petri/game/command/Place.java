package petri.game.command;

import java.util.Set;
import petri.game.Timeline;
import petri.game.TypeTag;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.World;

/** Kills the cells in {@code erase}, and then brings those in {@code cells} to life. */
@TypeTag("Place")
public record Place(CellList cells, CellList erase) implements DirectCommand, Edit {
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
        BoardBounds.requireInside(world, erase);
        BoardBounds.requireInside(world, cells);
    }

    @Override
    public CellList placed() {
        return cells;
    }

    @Override
    public int cellsCarried() {
        return cells.size() + erase.size();
    }

    @Override
    public void paint(Board board, int colour) {
        erase.forEach((x, y, own) -> board.set(x, y, Colours.DEAD));
        cells.forEach((x, y, own) -> board.set(x, y, own == 0 ? colour : own));
    }
}
