package petri.room;

import petri.game.Command;
import petri.game.Event;
import petri.life.Rect;
import petri.life.World;
import petri.protocol.ClientMessage;

/** How much a command asks of a room. */
final class Costs {
    private static final int CELLS_PER_WEIGHT = 256;
    /** Scattering this many cells takes about as long as stepping one tile. */
    private static final int CELLS_PER_TILE_STEP = 64;
    /** A restore or a stamp pays this before its size is known, since fetching it is work even if it is then refused. */
    private static final int FETCH_CELLS = 50_000;

    private Costs() {}

    /** The room that a message takes in a queue, where a small one takes 1. */
    static int weight(ClientMessage message) {
        return 1
                + (message instanceof ClientMessage.Request request
                        ? cellsCarried(request.command()) / CELLS_PER_WEIGHT
                        : 0);
    }

    /** The work of applying an event, in the unit of stepping. */
    static long tileSteps(Event event, World world) {
        return event instanceof Event.Accepted accepted
                ? cellsTouched(accepted.command(), world) / CELLS_PER_TILE_STEP
                : 0;
    }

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
        return Fetcher.isNeededFor(command) ? FETCH_CELLS : cellsCarried(command);
    }
}
