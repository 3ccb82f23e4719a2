package petri.room.session;

import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import petri.game.Player;
import petri.game.Roster;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

/** A player's connection to a room. */
public final class PlayerSession {
    public final ConnectionRef connection;
    /** Where the client is, as the limits for each address count it. */
    public final String address;

    public final String player;
    public final boolean host;
    final boolean bot;

    /** The commands that {@code WaitingCommands} holds for it. */
    public final Queue<ClientMessage> waiting = new ArrayDeque<>();

    public long waitingBytes;
    public ServerMessage.@Nullable Undoable sentUndoable;
    ServerMessage.@Nullable Absent sentAbsent;
    public ServerMessage.Locks sentLocks = ServerMessage.Locks.NONE;
    public ClientMessage.@Nullable PupilPass pupil;
    public boolean welcomed;

    /** A {@link Spectator}, who is not in the roster. Only {@link PlayerSessions} changes it. */
    @Nullable
    public Player unstored;

    public PlayerSession(ConnectionRef connection, String address, String player, boolean host, boolean bot) {
        this.connection = connection;
        this.address = address;
        this.player = player;
        this.host = host;
        this.bot = bot;
    }

    public Player playerIn(Roster roster) {
        return unstored != null ? unstored : roster.get(player);
    }
}
