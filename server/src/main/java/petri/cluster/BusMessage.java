package petri.cluster;

import java.util.List;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.TypeTag;

/** What one node says to another. Any of them may be lost. */
sealed interface BusMessage {
    /** Asks for a link to a room, for the relay whose end is {@code from}. It is repeated until answered. */
    @TypeTag("Open")
    record Open(String room, long from) implements BusMessage {}

    /**
     * A link's packets from {@code first} to {@code last}: one as a rule, several in a resend, none in a heartbeat.
     *
     * @param received the last packet that the sender has taken
     * @param missing whether the sender asks for a resend of every packet after {@code received}
     */
    @TypeTag("Packet")
    record Packet(long from, long to, long first, long last, long received, boolean missing, List<LinkItem> items)
            implements BusMessage {}

    @TypeTag("Closed")
    record Closed(long to, ErrorCode code, String reason) implements BusMessage {
        static Closed of(long to, Refusal why) {
            return new Closed(to, why.code(), why.reason());
        }

        Refusal why() {
            return new Refusal(code, reason);
        }
    }

    @TypeTag("Sync")
    record Sync(String room, long ticket) implements BusMessage {}

    @TypeTag("Synced")
    record Synced(long ticket) implements BusMessage {}

    @TypeTag("Deleted")
    record Deleted(String room) implements BusMessage {}
}
