package petri.room;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.game.Game;
import petri.game.Player;
import petri.game.Removals;
import petri.game.Roster;
import petri.protocol.ServerMessage;
import petri.room.session.AbsentPlayers;
import petri.room.session.PlayerSessions;
import petri.room.session.SpectatorTokens;
import petri.runtime.NanoClock;

/** Tells everyone who is in the room. The more spectators there are, the less often their number is announced. */
final class PlayerList {
    /** Changes are gathered for this long, so that many players do not cost the square of their number. */
    private static final long GATHER_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    /** A whole class draws at once, and each list goes to all of it. */
    private static final long DRAWN_NANOS = TimeUnit.SECONDS.toNanos(1);

    private static final long NANOS_PER_SPECTATOR = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long LONGEST_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int UNKNOWN = -1;

    private final Game game;
    private final PlayerSessions sessions;
    private final Audiences audiences;

    /** What all clients have. It is null or {@link #UNKNOWN} if a newcomer has been told otherwise. */
    private @Nullable List<ServerMessage.Players.Entry> sentEntries;

    private int sentSpectators = UNKNOWN;
    private long rosterRevision = -1;
    private long drawnRevision;
    private long gatheredAt;
    private long countedAt;

    PlayerList(Game game, PlayerSessions sessions, Audiences audiences) {
        this.game = game;
        this.sessions = sessions;
        this.audiences = audiences;
    }

    /** The list as it is now, for someone who joins. */
    ServerMessage.Players forNewcomer() {
        var now = new ServerMessage.Players(entries(), spectators());
        sentEntries = now.players().equals(sentEntries) ? sentEntries : null;
        sentSpectators = now.spectators() == sentSpectators ? sentSpectators : UNKNOWN;
        return now;
    }

    /** Announces what has changed, if it is time. Returns when it next will be. */
    long publish(long now) {
        if (now >= rosterDueAt()) {
            gatheredAt = now;
            rosterRevision = game.roster().revision();
            drawnRevision = game.roster().pupils().revision();
            audiences.refer(this::referred);
            sessions.welcomedHosts().forEach(host -> AbsentPlayers.tell(host, game.roster()));
            if (!entries().equals(sentEntries)) {
                announce(now);
            }
        }
        if (now >= countDueAt()) {
            announce(now);
        }
        return Math.min(rosterDueAt(), countDueAt());
    }

    /** The spectators' ids and the keys' hashes that only this room can decide on: those that it stores or keeps out. */
    Set<String> referred() {
        Roster roster = game.roster();
        return Stream.concat(
                        Stream.concat(
                                        roster.all().map(Player::id),
                                        roster.removals().inForce().map(Removals.Removal::player))
                                .filter(SpectatorTokens::isSpectatorId),
                        roster.removals()
                                .inForce()
                                .map(Removals.Removal::keyHash)
                                .filter(Objects::nonNull))
                .collect(Collectors.toSet());
    }

    private long rosterDueAt() {
        if (rosterRevision != game.roster().revision()) {
            return gatheredAt + GATHER_NANOS;
        }
        return drawnRevision == game.roster().pupils().revision() ? NanoClock.NEVER : gatheredAt + DRAWN_NANOS;
    }

    private long countDueAt() {
        int spectators = spectators();
        return spectators == sentSpectators
                ? NanoClock.NEVER
                : countedAt + Math.min(LONGEST_NANOS, GATHER_NANOS + spectators * NANOS_PER_SPECTATOR);
    }

    private void announce(long now) {
        sentEntries = entries();
        sentSpectators = spectators();
        countedAt = now;
        audiences.announce(new ServerMessage.Players(sentEntries, sentSpectators));
    }

    private int spectators() {
        return game.roster().connectedSpectators() + sessions.unstoredCount() + audiences.spectatorsElsewhere();
    }

    private List<ServerMessage.Players.Entry> entries() {
        return game.roster()
                .withColour()
                .filter(player -> player.connected() || game.mode().listsAbsentPlayers())
                .sorted(Comparator.comparing(Player::id, Roster.JOINING_ORDER))
                .map(player -> new ServerMessage.Players.Entry(
                        player.id(),
                        player.name(),
                        player.colour(),
                        player.connected(),
                        sessions.ofPlayer(player.id())
                                .map(session -> session.host)
                                .orElse(false),
                        player.bot(),
                        game.roster().pupils().find(player.id()).orElse(null)))
                .toList();
    }
}
