package petri.game.match;

import java.util.Set;
import petri.game.Phase;
import petri.game.Player;
import petri.game.TypeTag;
import petri.game.command.Right;

/** The sender is ready to start, or has finished planning. */
@TypeTag("Ready")
public record Ready() implements MatchCommand {
    @Override
    public Set<Right> rights() {
        return Set.of();
    }

    @Override
    public void checkIn(Match match, Player sender) {
        Seats.requireSeat(sender);
        match.requirePhase("There is nothing to be ready for now", Phase.WAITING, Phase.PLANNING);
    }

    @Override
    public void applyTo(Match match, Player sender) {
        match.seats().markReady(sender.id());
    }
}
