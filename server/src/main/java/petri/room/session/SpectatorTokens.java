package petri.room.session;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import petri.journal.RoomStore;
import petri.runtime.Tokens;

/** Signs and reads one room's {@link Spectator} tokens, so that any node can resume one without looking it up. */
public final class SpectatorTokens {
    /** Players' ids begin with another letter. */
    private static final String ID_PREFIX = "s";

    private static final int ID_CHARACTERS = 11;
    private static final String FIELD_END = "\n";
    private static final int FIELDS = 3;

    private final String secret;
    private final Random random;

    /** The hash of the host token is a secret that every node has, and that each room has of its own. */
    public SpectatorTokens(RoomStore.StoredRoom room, Random random) {
        this.secret = room.hostTokenHash();
        this.random = random;
    }

    public static boolean isSpectatorId(String id) {
        return id.startsWith(ID_PREFIX);
    }

    public Spectator issue(String name, @Nullable String keyHash) {
        String id = ID_PREFIX + Tokens.newToken(random).substring(0, ID_CHARACTERS);
        String fields = String.join(FIELD_END, id, requireNonNullElse(keyHash, ""), name);
        return new Spectator(id, name, keyHash, Tokens.sign(fields, secret));
    }

    public Optional<Spectator> read(String token) {
        return Tokens.readSigned(token, secret)
                .map(text -> text.split(FIELD_END, FIELDS))
                .map(fields -> new Spectator(fields[0], fields[2], fields[1].isEmpty() ? null : fields[1], token));
    }
}
