package petri.game.command;

import java.util.Set;

/** What a client asks of a room. It can change the game only by being resolved to an {@link Effect}. */
public sealed interface Command permits ImmediateCommand, DeferredCommand {
    /** What the sender must hold. */
    Set<Right> rights();
}
