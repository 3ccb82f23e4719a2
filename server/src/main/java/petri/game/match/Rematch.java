package petri.game.match;

import java.util.Set;
import petri.game.Phase;
import petri.game.Player;
import petri.game.TypeTag;
import petri.game.command.Right;

/** The sender asks to play again. */
@TypeTag("Rematch")
public record Rematch() implements MatchCommand {
    @Override
    public Set<Right> rights() {
        return Set.of();
    }

    @Override
    public void checkIn(Match match, Player sender) {
        Seats.requireSeat(sender);
        match.requirePhase("The match has not finished", Phase.FINISHED);
    }

    @Override
    public void applyTo(Match match, Player sender) {
        match.seats().markReady(sender.id());
    }
}
