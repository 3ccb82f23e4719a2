package petri.cluster;

import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.game.TypeTag;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

/** What a link delivers once and in order. The first three go to the owner, and the rest come from it. */
sealed interface LinkItem {
    /** A node of release 1 sends no address. */
    @TypeTag("Join")
    record Join(long connection, @Nullable String address, ClientMessage.Hello hello) implements LinkItem {}

    @TypeTag("Say")
    record Receive(long connection, ClientMessage message) implements LinkItem {}

    @TypeTag("Leave")
    record Leave(long connection) implements LinkItem {}

    @TypeTag("Admit")
    record Admit(long connection, ServerMessage.Welcome welcome) implements LinkItem {}

    @TypeTag("Announce")
    record Announce(ServerMessage message) implements LinkItem {}

    @TypeTag("Tell")
    record Tell(long connection, ServerMessage message) implements LinkItem {}

    @TypeTag("Dismiss")
    record Dismiss(long connection, ErrorCode code, String reason) implements LinkItem {}
}
