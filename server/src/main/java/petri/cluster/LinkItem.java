package petri.cluster;

import java.util.Set;
import petri.error.ErrorCode;
import petri.game.TypeTag;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.room.Greeting;
import petri.room.session.Spectator;

/** What a link delivers once and in order. The first five go to the owner, and the rest come from it. */
sealed interface LinkItem {

    @TypeTag("Join")
    record Join(long connection, String address, ClientMessage.Hello hello) implements LinkItem {}

    @TypeTag("Say")
    record Receive(long connection, ClientMessage message) implements LinkItem {}

    @TypeTag("Leave")
    record Leave(long connection) implements LinkItem {}

    @TypeTag("HandOver")
    record HandOver(long connection, String address, Spectator spectator) implements LinkItem {}

    /** How many spectators the relay has that the owner does not know. */
    @TypeTag("Watching")
    record Watching(int spectators) implements LinkItem {}

    @TypeTag("Greet")
    record Greet(Greeting greeting) implements LinkItem {}

    @TypeTag("Refer")
    record Refer(Set<String> idsAndKeyHashes) implements LinkItem {}

    @TypeTag("Admit")
    record Admit(long connection, ServerMessage.Welcome welcome) implements LinkItem {}

    @TypeTag("Announce")
    record Announce(ServerMessage message) implements LinkItem {}

    @TypeTag("Tell")
    record Tell(long connection, ServerMessage message) implements LinkItem {}

    @TypeTag("Dismiss")
    record Dismiss(long connection, ErrorCode code, String reason) implements LinkItem {}
}
