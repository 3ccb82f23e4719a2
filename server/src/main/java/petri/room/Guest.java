package petri.room;

import petri.protocol.ServerMessage;

/** A connection, as its room knows it. */
public record Guest(Audience audience, long connection) {
    void tell(ServerMessage message) {
        audience.tell(connection, message);
    }
}
