package petri.room.session;

import java.util.concurrent.CompletableFuture;
import petri.game.Player;
import petri.game.command.DeferredCommand;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

/** What a room holds back until the game's present state has been stored and published. */
public sealed interface Answer {
    /** An ack or an error. */
    record Reply(PlayerSession to, ServerMessage message) implements Answer {}

    record Welcome(PlayerSession to, Player player, String token) implements Answer {}

    /** The start of a deferred command's work, which may read the present moment from the store. */
    record StartWork(PlayerSession sender, ClientMessage.Request request, DeferredCommand.Work work)
            implements Answer {}

    record Synced(CompletableFuture<Void> stored) implements Answer {}
}
