package petri.cluster;

import petri.game.Cause;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

/** What a link delivers once and in order. The first three go to the owner, and the rest come from it. */
sealed interface Item {
    record Join(long connection, ClientMessage.Hello hello) implements Item {}

    record Say(long connection, ClientMessage message) implements Item {}

    record Leave(long connection) implements Item {}

    record Admit(long connection, ServerMessage.Welcome welcome) implements Item {}

    record Announce(ServerMessage message) implements Item {}

    record Tell(long connection, ServerMessage message) implements Item {}

    record Dismiss(long connection, Cause code, String reason) implements Item {}
}
