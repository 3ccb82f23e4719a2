package petri.room;

import petri.game.Command;
import petri.life.Rect;
import petri.life.World;

/** How much a command asks of a room, in cells. */
final class Costs {
    private Costs() {}

    /** The cells that take up memory while the command waits, and space in the journal. */
    static int cellsCarried(Command command) {
        if (command instanceof Command.Load load) {
            return (int) load.board().sizeBytes();
        }
        return command instanceof Command.Place place
                ? place.cells().size() + place.erase().size()
                : 0;
    }

    /** The cells that applying the command goes through. */
    static long cellsTouched(Command command, World world) {
        if (command instanceof Command.Scatter scatter) {
            Rect area = scatter.area() != null ? scatter.area() : new Rect(0, 0, world.width(), world.height());
            return Math.min(area.width(), Integer.MAX_VALUE) * Math.min(area.height(), Integer.MAX_VALUE);
        }
        return cellsCarried(command);
    }
}
