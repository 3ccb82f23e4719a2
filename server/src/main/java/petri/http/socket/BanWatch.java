package petri.http.socket;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.directory.ClientConnection;
import petri.error.Refusal;
import petri.ruling.Rulings;
import petri.runtime.Tokens;

/**
 * Holds one socket to the bans, by what it said in its hello. A room does the same for its players, but knows nothing
 * of those who only watch through another node.
 */
final class BanWatch {
    private record Admitted(@Nullable String keyHash, String name, Rulings under) {}

    private final Supplier<Rulings> rulings;
    private volatile @Nullable Admitted admitted;

    BanWatch(Supplier<Rulings> rulings) {
        this.rulings = rulings;
    }

    /** The same joiner, for those who are not banned. */
    ClientConnection.Joiner guard(ClientConnection.Joiner joiner) {
        return (number, socket, hello) -> {
            Admitted now = new Admitted(Tokens.hashIfGiven(hello.key()), hello.name(), rulings.get());
            now.under().requireKeyAllowed(now.keyHash());
            now.under().requireNameAllowed(now.name());
            admitted = now;
            return joiner.join(number, socket, hello);
        };
    }

    /** A ban that has come since the last look. */
    @SuppressWarnings("ReferenceEquality")
    Optional<Refusal> newBan() {
        Admitted known = admitted;
        Rulings current = rulings.get();
        if (known == null || known.under() == current) {
            return Optional.empty();
        }
        admitted = new Admitted(known.keyHash(), known.name(), current);
        return current.banOf(known.keyHash(), known.name());
    }
}
