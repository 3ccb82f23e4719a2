package petri.game.command;

import java.util.Set;
import petri.game.Moment;
import petri.game.TypeTag;
import petri.life.World;

/** Brings back the board of a past moment. It resolves to the cells, because that moment may be pruned. */
@TypeTag("Restore")
public record Restore(Moment moment) implements Command {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS, Right.DRAWING);
    }

    @Override
    public boolean readsStore() {
        return true;
    }

    @Override
    public Effect resolve(World world, Sources sources) {
        return new Load(sources.boardAt(moment));
    }
}
