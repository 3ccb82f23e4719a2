package petri.ladder;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.InstantSource;
import java.util.Optional;
import petri.directory.RoomCreator;
import petri.directory.RoomRegistry;
import petri.game.settings.Settings;
import petri.protocol.ClientMessage;
import petri.protocol.RoomInfo;
import petri.runtime.Tokens;

/**
 * Pairs those who ask for a quick match. The first caller gets a new room and the next its other seat. All that it
 * knows is in the database, so any node may answer and a crash forgets nobody.
 */
public final class Matchmaker {
    /** A room with a seat for the caller, and whether the other seat has its owner yet. */
    public record Offer(@JsonUnwrapped RoomInfo room, boolean paired) {}

    private final Settings settings;
    private final PairingStore store;
    private final RoomRegistry rooms;
    private final RoomCreator creator;
    private final InstantSource clock;

    public Matchmaker(
            Settings settings, PairingStore store, RoomRegistry rooms, RoomCreator creator, InstantSource clock) {
        this.settings = settings;
        this.store = store;
        this.rooms = rooms;
        this.creator = creator;
        this.clock = clock;
    }

    /**
     * Asking again is harmless: a key gets the same room for as long as that may still give it a match.
     *
     * @param chargeForRoom runs before a room is made, and may refuse
     */
    public Offer ask(String keyHash, Runnable chargeForRoom) {
        awaitOwnRoom(keyHash);
        Pairing pairing = store.inTurn(turn -> pair(turn, keyHash, chargeForRoom));
        return new Offer(pairing.room().info(), pairing.isPaired());
    }

    /** Stops waiting, or gives up a rival before the match has begun. */
    public void withdraw(String keyHash) {
        awaitOwnRoom(keyHash);
        store.inTurn(turn -> {
            Optional<Pairing> own = turn.currentOf(keyHash).filter(pairing -> !pairing.isInPlay());
            // A room that nobody else was given serves for the key's next search.
            own.filter(pairing -> !pairing.isPaired()).ifPresent(pairing -> turn.update(pairing.asked(null, 0)));
            own.filter(Pairing::isPaired).ifPresent(turn::end);
            return own;
        });
    }

    /** The hello with the seat that its key owns in this room, if it owns one and has come to take it. */
    public ClientMessage.Hello withPairedSeat(String room, ClientMessage.Hello hello) {
        return Optional.ofNullable(hello.key())
                .filter(key -> hello.role() == ClientMessage.Role.PLAYER && hello.token() == null)
                .flatMap(key -> store.seatOf(room, Tokens.hash(key)))
                .map(hello::withPairedSeat)
                .orElse(hello);
    }

    /** The stored phase decides, and the caller may have seen a start or a finish that is not stored yet. */
    private void awaitOwnRoom(String keyHash) {
        store.currentOf(keyHash)
                .filter(Pairing::isPaired)
                .ifPresent(own -> rooms.awaitStored(own.room().id()));
    }

    private Pairing pair(PairingStore.Turn turn, String keyHash, Runnable chargeForRoom) {
        long now = clock.millis();
        Optional<Pairing> own = turn.currentOf(keyHash);
        if (own.isPresent() && own.get().isPaired() && own.get().isUnderWay(now)) {
            return own.get();
        }
        Optional<Pairing> found = turn.unpaired(now - Pairing.ASKING_LASTS.toMillis()).stream()
                .filter(other -> !other.firstKey().equals(keyHash) && other.isWaiting(now))
                .findFirst()
                .map(other -> other.asked(keyHash, now));
        if (found.isEmpty() && own.isPresent() && !own.get().isPaired()) {
            Pairing renewed = own.get().asked(null, now);
            turn.update(renewed);
            return renewed;
        }
        own.ifPresent(turn::end);
        found.ifPresent(turn::update);
        return found.orElseGet(() -> {
            chargeForRoom.run();
            return turn.open(creator.draftWithoutHost(settings), keyHash, now);
        });
    }
}
