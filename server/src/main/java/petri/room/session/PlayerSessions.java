package petri.room.session;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import petri.error.Refusal;
import petri.game.Player;

/** A room's open sessions: at most one for each player. */
public final class PlayerSessions {
    private final Map<ConnectionRef, PlayerSession> byConnection = new LinkedHashMap<>();
    private final Map<String, PlayerSession> byPlayer = new HashMap<>();
    private final Set<PlayerSession> hosts = new LinkedHashSet<>();
    private int people;
    private int unstored;

    public void add(PlayerSession session) {
        byConnection.put(session.connection, session);
        byPlayer.put(session.player, session);
        if (session.host) {
            hosts.add(session);
        }
        people += session.bot ? 0 : 1;
    }

    public void addUnstored(PlayerSession session, Player spectator) {
        add(session);
        session.unstored = spectator;
        unstored++;
    }

    public void markStored(PlayerSession session) {
        session.unstored = null;
        unstored--;
    }

    public int unstoredCount() {
        return unstored;
    }

    public void remove(PlayerSession session) {
        unstored -= session.unstored == null ? 0 : 1;
        byConnection.remove(session.connection);
        byPlayer.remove(session.player);
        hosts.remove(session);
        people -= session.bot ? 0 : 1;
    }

    public void dismiss(PlayerSession session, Refusal why) {
        remove(session);
        session.connection.dismiss(why);
    }

    public Optional<PlayerSession> of(ConnectionRef connection) {
        return Optional.ofNullable(byConnection.get(connection));
    }

    public Optional<PlayerSession> ofPlayer(String player) {
        return Optional.ofNullable(byPlayer.get(player));
    }

    /** The sessions of those of these players who can be told things. */
    public Stream<PlayerSession> welcomed(Stream<Player> players) {
        return players.flatMap(player -> ofPlayer(player.id()).stream()).filter(session -> session.welcomed);
    }

    public List<PlayerSession> welcomedHosts() {
        return hosts.stream().filter(session -> session.welcomed).toList();
    }

    public Stream<PlayerSession> awaitingWelcome() {
        return byConnection.values().stream().filter(session -> !session.welcomed);
    }

    public boolean isOpen(PlayerSession session) {
        return byConnection.get(session.connection) == session;
    }

    public List<PlayerSession> all() {
        return List.copyOf(byConnection.values());
    }

    /** Hosted bots do not keep a room awake. */
    public boolean hasPeople() {
        return people > 0;
    }
}
