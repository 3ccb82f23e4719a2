package petri.cluster;

import java.util.List;
import petri.game.Cause;
import petri.game.Refusal;

/** What one node says to another. Any of them may be lost. */
sealed interface Message {
    /** Asks for a link to a room, for the relay whose end is {@code from}. It is repeated until answered. */
    record Open(String room, long from) implements Message {}

    /**
     * A link's packets from {@code first} to {@code last}: one as a rule, several in a resend, none in a heartbeat.
     *
     * @param received the last packet that the sender has taken
     * @param missing whether the sender wants all after that again
     */
    record Packet(long from, long to, long first, long last, long received, boolean missing, List<Item> items)
            implements Message {}

    record Closed(long to, Cause code, String reason) implements Message {
        static Closed of(long to, Refusal why) {
            return new Closed(to, why.code(), why.reason());
        }

        Refusal why() {
            return new Refusal(code, reason);
        }
    }

    record Sync(String room, long ticket) implements Message {}

    record Synced(long ticket) implements Message {}

    record Deleted(String room) implements Message {}
}
