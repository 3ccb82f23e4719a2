package petri.limits;

import java.util.Objects;
import java.util.Optional;
import petri.game.Event;
import petri.game.command.Edit;
import petri.life.World;
import petri.protocol.ClientMessage;

/** How much a command asks of a room. */
public final class Costs {
    /** A command that reads the store pays this before its size is known, since reading is work even if it is refused. */
    public static final int STORE_READ_CELLS = 50_000;

    /** What {@link #queuedBytes} gives for most messages. */
    public static final int SMALL_MESSAGE_BYTES = 128;

    /** A join keeps its socket from being collected. */
    private static final int JOIN_BYTES = 1024;

    private static final int QUEUED_BYTES_PER_CELL = 9;

    private static final int CELLS_PER_WEIGHT = 256;

    /** Scattering this many cells takes about as long as stepping one tile. */
    private static final int CELLS_PER_TILE_STEP = 64;

    private static final int ENTRY_BYTES = 100;
    private static final int BYTES_PER_CELL = 3;

    private Costs() {}

    /** The space that a message takes in a queue, where a small one takes 1. */
    public static int weight(ClientMessage message) {
        return 1
                + (message instanceof ClientMessage.Request request && request.command() instanceof Edit edit
                        ? edit.cellsCarried() / CELLS_PER_WEIGHT
                        : 0);
    }

    /** Roughly the memory that a message takes while it waits for its room. */
    public static long queuedBytes(ClientMessage message) {
        if (message instanceof ClientMessage.Hello hello) {
            return JOIN_BYTES
                    + (long) Character.BYTES
                            * (Objects.toString(hello.token(), "").length()
                                    + Objects.toString(hello.hostToken(), "").length());
        }
        return SMALL_MESSAGE_BYTES
                + (message instanceof ClientMessage.Request request && request.command() instanceof Edit edit
                        ? (long) QUEUED_BYTES_PER_CELL * edit.cellsCarried()
                        : 0);
    }

    /** The work of applying an event, in the unit of stepping. */
    public static long tileSteps(Event event, World world) {
        return editOf(event)
                .map(edit -> edit.cellsTouched(world) / CELLS_PER_TILE_STEP)
                .orElse(0L);
    }

    /** Roughly the space that an event takes in the journal. */
    public static long journalBytes(Event event) {
        return ENTRY_BYTES
                + (long) BYTES_PER_CELL * editOf(event).map(Edit::cellsCarried).orElse(0);
    }

    private static Optional<Edit> editOf(Event event) {
        return event instanceof Event.Accepted accepted && accepted.command() instanceof Edit edit
                ? Optional.of(edit)
                : Optional.empty();
    }
}
