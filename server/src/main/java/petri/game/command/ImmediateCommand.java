package petri.game.command;

import java.util.function.LongSupplier;
import petri.error.Refusal;
import petri.game.GameState;

/** A command that is resolved on the room's thread, at once. */
public sealed interface ImmediateCommand extends Command permits DirectCommand, Scatter, Configure {
    /** May throw a {@link Refusal}. */
    Effect resolve(GameState game, LongSupplier seeds);
}
