package petri.room.session;

import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Player;
import petri.runtime.Tokens;

/** Someone who has only watched. A room stores nothing of them: all that it knows is in their token. */
public record Spectator(String id, String name, @Nullable String keyHash, String token) {
    /** Why a connection is closed when another shows its token. */
    public static Refusal takenOver() {
        return new Refusal(ErrorCode.TAKEN_OVER, "This player has connected from somewhere else");
    }

    /** Whoever joined without a key may show one later. */
    public Spectator showing(@Nullable String shownKeyHash) {
        return keyHash == null ? new Spectator(id, name, shownKeyHash, token) : this;
    }

    public Spectator named(String newName) {
        return new Spectator(id, newName, keyHash, token);
    }

    public Player asPlayer() {
        return new Player(id, name, Player.SPECTATOR, Tokens.hash(token), keyHash, null, true, 0, List.of());
    }

    /** Without the token, which must never reach a log. */
    @Override
    public String toString() {
        return "Spectator[" + id + "]";
    }
}
