package petri.game.command;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.game.TypeTag;
import petri.life.Rect;
import petri.life.World;

/** Toggles each cell of an area, or of the whole board, with a chance. The room chooses the seed. */
@TypeTag("Scatter")
public record Scatter(double percent, @Nullable Rect area) implements Command {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS, Right.DRAWING);
    }

    @Override
    public Effect resolve(World world, Sources sources) {
        return new SeededScatter(percent, area, sources.newSeed());
    }
}
