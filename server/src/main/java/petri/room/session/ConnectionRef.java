package petri.room.session;

import petri.broadcast.Audience;
import petri.error.Refusal;
import petri.protocol.ServerMessage;

/** A connection as its room knows it: a number within an audience. */
public record ConnectionRef(Audience audience, long number) {
    public void tell(ServerMessage message) {
        audience.tell(number, message);
    }

    public void dismiss(Refusal why) {
        audience.dismiss(number, why);
    }
}
