package petri.cluster;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import petri.protocol.ClientMessage;
import petri.room.session.Spectator;
import petri.room.session.SpectatorTokens;
import petri.runtime.NanoClock;
import petri.runtime.Tokens;

/**
 * The spectators whom a relay has admitted by itself. The room's owner hears only their number, until one of them does
 * something that the room must decide. Only the relay's thread calls it.
 */
final class RelaySpectators {
    private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private record Watcher(long connection, String address, Spectator spectator) {}

    private final Map<Long, Watcher> byConnection = new HashMap<>();
    private final Map<String, Watcher> byId = new HashMap<>();
    private final SpectatorTokens tokens;
    private final RelayBoard board;
    private final NodeLink link;
    private final KnownGreeting greeting = new KnownGreeting();
    private Set<String> referred = Set.of();
    private int reported;
    private long reportedAt;

    RelaySpectators(SpectatorTokens tokens, RelayBoard board, NodeLink link) {
        this.tokens = tokens;
        this.board = board;
        this.link = link;
    }

    /** Whether the owner has said enough of the room. */
    boolean isReady() {
        return greeting.isKnown();
    }

    /** Whether a hello is a spectator's, by its role or its token. Unlike the rest, any thread may call it. */
    boolean onlyWatches(ClientMessage.Hello hello) {
        String token = hello.token();
        return hello.role() == ClientMessage.Role.SPECTATOR
                || (token != null && tokens.read(token).isPresent());
    }

    /** Learns from what the owner sends. */
    void follow(LinkItem item) {
        if (item instanceof LinkItem.Greet greet) {
            greeting.set(greet.greeting());
        } else if (item instanceof LinkItem.Announce announce) {
            greeting.follow(announce.message());
        } else if (item instanceof LinkItem.Refer refer) {
            referred = refer.idsAndKeyHashes();
            byId.values().stream()
                    .filter(watcher -> isReferred(watcher.spectator()))
                    .toList()
                    .forEach(watcher -> handOver(watcher.connection()));
        }
    }

    /** Welcomes a connection that has been added to the board's audience. False if the owner must decide. */
    boolean admit(long connection, String address, ClientMessage.Hello hello) {
        Spectator spectator =
                identify(hello).filter(known -> !isReferred(known)).orElse(null);
        if (spectator == null) {
            return false;
        }
        Watcher older = byId.get(spectator.id());
        if (older != null) {
            remove(older.connection());
            board.audience.dismiss(older.connection(), Spectator.takenOver());
        }
        Watcher watcher = new Watcher(connection, address, spectator);
        byConnection.put(connection, watcher);
        byId.put(spectator.id(), watcher);
        board.audience.admit(connection, greeting.welcome(spectator, board.latestFrame()));
        greeting.messages().forEach(message -> board.audience.tell(connection, message));
        return true;
    }

    /** Whether the owner has yet to hear of this connection. */
    boolean holds(long connection) {
        return byConnection.containsKey(connection);
    }

    /** From now on the owner treats this connection as any other. */
    void handOver(long connection) {
        remove(connection)
                .ifPresent(
                        watcher -> link.add(new LinkItem.HandOver(connection, watcher.address(), watcher.spectator())));
    }

    /** False if the connection was none of these. */
    boolean leave(long connection) {
        return remove(connection).isPresent();
    }

    /** Tells the owner their number if that has changed, and returns when it next will. */
    long report(long now) {
        if (reported != byId.size() && now >= reportedAt + REPORT_NANOS) {
            reported = byId.size();
            reportedAt = now;
            link.add(new LinkItem.Watching(reported));
        }
        return reported == byId.size() ? NanoClock.NEVER : reportedAt + REPORT_NANOS;
    }

    private Optional<Spectator> identify(ClientMessage.Hello hello) {
        if (!isReady() || hello.hostToken() != null) {
            return Optional.empty();
        }
        String keyHash = Tokens.hashIfGiven(hello.key());
        if (keyHash != null && referred.contains(keyHash)) {
            return Optional.empty();
        }
        if (hello.token() != null) {
            return tokens.read(hello.token()).map(spectator -> spectator.showing(keyHash));
        }
        return hello.role() == ClientMessage.Role.SPECTATOR && !greeting.room().closed()
                ? Optional.of(tokens.issue(hello.name(), keyHash))
                : Optional.empty();
    }

    private boolean isReferred(Spectator spectator) {
        return referred.contains(spectator.id())
                || (spectator.keyHash() != null && referred.contains(spectator.keyHash()));
    }

    private Optional<Watcher> remove(long connection) {
        Optional<Watcher> removed = Optional.ofNullable(byConnection.remove(connection));
        removed.ifPresent(watcher -> byId.remove(watcher.spectator().id()));
        return removed;
    }
}
