package petri.game.command;

import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import petri.game.GameState;
import petri.game.TypeTag;
import petri.life.Rect;

/** Toggles each cell of an area, or of the whole board, with a chance. The room chooses the seed. */
@TypeTag("Scatter")
public record Scatter(double percent, @Nullable Rect area) implements ImmediateCommand {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS, Right.DRAWING);
    }

    @Override
    public Effect resolve(GameState game, LongSupplier seeds) {
        return new SeededScatter(percent, area, seeds.getAsLong());
    }
}
