package petri.room;

import java.util.ArrayDeque;
import java.util.Queue;
import petri.protocol.ClientMessage;

/** A player's connection to a room. */
final class PlayerSession {
    final ConnectionRef connection;
    final String player;
    final boolean host;
    final boolean bot;

    /** Commands that wait behind one that a worker is resolving. */
    final Queue<ClientMessage> waiting = new ArrayDeque<>();

    boolean resolving;
    boolean welcomed;

    PlayerSession(ConnectionRef connection, String player, boolean host, boolean bot) {
        this.connection = connection;
        this.player = player;
        this.host = host;
        this.bot = bot;
    }
}
