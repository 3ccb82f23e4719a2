package petri.game.command;

import java.util.Set;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.TypeTag;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;

/** Places an uploaded pattern. It resolves to the cells, because the upload expires. */
@TypeTag("Stamp")
public record Stamp(String handle, int x, int y, boolean flip, int turns) implements Command {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.DRAWING);
    }

    @Override
    public boolean readsStore() {
        return true;
    }

    @Override
    public Effect resolve(World world, Sources sources) {
        CellList cells = CellList.copyOf(sources.upload(handle)).oriented(flip, turns);
        Rect box = cells.bounds().orElseThrow();
        BoardBounds.requireFit(world, box);
        int left = world.wrapX(x);
        int top = world.wrapY(y);
        Refusal.unless(
                world.accepts(left + box.width() - 1, top + box.height() - 1),
                ErrorCode.OUT_OF_BOUNDS,
                "The pattern would reach outside the board");
        return new Place(cells.shifted(left, top), CellList.EMPTY);
    }
}
