package petri.room;

import java.util.ArrayDeque;
import java.util.Queue;
import petri.protocol.ClientMessage;

/** A player's connection to a room. */
final class PlayerSession {
    final ConnectionRef connection;
    /** Where the client is, as the limits for each address count it. */
    final String address;

    final String player;
    final boolean host;
    final boolean bot;

    /** Commands that wait behind one that a worker is resolving. */
    final Queue<ClientMessage> waiting = new ArrayDeque<>();

    boolean resolving;
    boolean welcomed;

    PlayerSession(ConnectionRef connection, String address, String player, boolean host, boolean bot) {
        this.connection = connection;
        this.address = address;
        this.player = player;
        this.host = host;
        this.bot = bot;
    }
}
