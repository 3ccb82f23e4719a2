package petri.room;

import java.util.ArrayDeque;
import java.util.Queue;
import petri.protocol.ClientMessage;

/** A player's connection to a room. */
final class Session {
    final Guest guest;
    final String player;
    final boolean host;
    final boolean bot;
    /** Commands that wait behind one whose board or upload is being fetched. */
    final Queue<ClientMessage> parked = new ArrayDeque<>();

    boolean fetching;
    boolean welcomed;

    Session(Guest guest, String player, boolean host, boolean bot) {
        this.guest = guest;
        this.player = player;
        this.host = host;
        this.bot = bot;
    }
}
