package petri.cluster;

import java.util.List;
import petri.broadcast.ClientSocket;
import petri.error.Refusal;
import petri.protocol.ClientMessage;

/** All that other threads can tell a {@link Relay}. */
sealed interface RelayMessage {
    record Join(long connection, ClientSocket socket, ClientMessage.Hello hello) implements RelayMessage {}

    record Receive(long connection, ClientMessage message) implements RelayMessage {}

    record Leave(long connection) implements RelayMessage {}

    /** A connection's socket has sent its backlog. */
    record Drained(long connection) implements RelayMessage {}

    record FromOwner(BusMessage.Packet packet, List<byte[]> frames) implements RelayMessage {}

    record End(Refusal why) implements RelayMessage {}
}
