package petri.game.command;

import java.util.Set;
import petri.error.Refusal;
import petri.game.Moment;
import petri.life.BoardImage;
import petri.life.TiledCells;
import petri.life.World;

/** What a client asks of a room. It can change the game only by being resolved to an {@link Effect}. */
public sealed interface Command permits DirectCommand, Scatter, Stamp, Restore {
    /** What the sender must hold. */
    Set<Right> rights();

    Effect resolve(World world, Sources sources);

    /** Whether resolving reads the store, and so must not happen on the room's thread. */
    default boolean readsStore() {
        return false;
    }

    /** What a command may need from outside the game. Each call may throw a {@link Refusal}. */
    interface Sources {
        long newSeed();

        BoardImage boardAt(Moment moment);

        TiledCells upload(String handle);
    }
}
