package petri.http.socket;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.directory.ClientConnection;
import petri.directory.SocketReceiver;
import petri.error.Refusal;
import petri.game.command.Profile;
import petri.protocol.ClientMessage;
import petri.ruling.Rulings;
import petri.runtime.Tokens;

/**
 * Holds one socket to the bans, by what it said in its hello. A room does the same for its players, but knows nothing
 * of those who only watch through another node.
 */
final class BanWatch {
    private final Supplier<Rulings> rulings;
    private volatile @Nullable String keyHash;

    /** Null once the client has asked for another. A command has then made it known to its room. */
    private volatile @Nullable String name;

    /** Null until the hello. */
    private volatile @Nullable Rulings lastSeen;

    BanWatch(Supplier<Rulings> rulings) {
        this.rulings = rulings;
    }

    /** The same joiner, for those who are not banned. */
    ClientConnection.Joiner guard(ClientConnection.Joiner joiner) {
        return (number, socket, hello) -> {
            Rulings current = rulings.get();
            keyHash = Tokens.hashIfGiven(hello.key());
            name = hello.name();
            current.requireAllowed(keyHash, name);
            lastSeen = current;
            return noticingRenames(joiner.join(number, socket, hello));
        };
    }

    /** A ban that has come since the last look. */
    @SuppressWarnings("ReferenceEquality")
    Optional<Refusal> newBan() {
        Rulings current = rulings.get();
        if (lastSeen == null || lastSeen == current) {
            return Optional.empty();
        }
        lastSeen = current;
        return current.banOf(keyHash, name);
    }

    private SocketReceiver noticingRenames(SocketReceiver room) {
        return new SocketReceiver() {
            @Override
            public void receive(long connection, ClientMessage message) {
                if (message instanceof ClientMessage.Request request
                        && request.command() instanceof Profile profile
                        && profile.name() != null) {
                    name = null;
                }
                room.receive(connection, message);
            }

            @Override
            public void leave(long connection) {
                room.leave(connection);
            }
        };
    }
}
