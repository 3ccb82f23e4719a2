package petri.moderation;

import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import petri.directory.RoomRegistry;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Player;
import petri.journal.RoomStore;
import petri.protocol.Json;
import petri.ruling.Ban;
import petri.ruling.CurrentRulings;
import petri.ruling.NameForm;
import petri.ruling.RoomRuling;
import petri.ruling.RulingStore;
import petri.ruling.Rulings;
import petri.runtime.Failures;
import petri.runtime.Tokens;

/** Makes the operator's rulings: stores each, has it take effect, and logs it. */
public final class Moderation {
    private static final long WAKE_SECONDS = 15;
    private static final Duration CHANGE_WITHIN = Duration.ofSeconds(10);
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);

    private final RulingStore store;
    private final CurrentRulings rulings;
    private final RoomRegistry rooms;
    private final InstantSource clock;
    private final Random random = new SecureRandom();

    public Moderation(RulingStore store, CurrentRulings rulings, RoomRegistry rooms, InstantSource clock) {
        this.store = store;
        this.rulings = rulings;
        this.rooms = rooms;
        this.clock = clock;
    }

    public Rulings rulings() {
        return rulings.get();
    }

    /** A room journals a ruling itself, as it does every change, so one that sleeps is woken if it must change. */
    public void rule(Operator by, RoomStore.StoredRoom room, RoomRuling ruling) {
        if (!store.rule(room.id(), ruling)) {
            throw RoomStore.noSuchRoom();
        }
        by.did(
                "ruled " + Json.write(ruling) + " on room " + room.id(),
                room.summary().settings().name());
        rulings.refresh();
        if (mustChange(room)) {
            awaitChange(room.id());
        }
    }

    public void delete(Operator by, RoomStore.Nameplate room) {
        rooms.delete(room.id());
        by.did("deleted room " + room.id(), room.name());
    }

    public Ban banKey(Operator by, String keyHash, String knownAs) {
        return ban(by, Ban.Kind.KEY, knownAs, keyHash);
    }

    public Ban banName(Operator by, String name) {
        Refusal.unless(
                !NameForm.of(name).equals(NameForm.of(Player.UNNAMED)),
                ErrorCode.BAD_MESSAGE,
                "\"" + Player.UNNAMED + "\" cannot be banned: it stands in for the names that are");
        return ban(by, Ban.Kind.NAME, name, NameForm.of(name));
    }

    public void lift(Operator by, String id) {
        Ban ban = store.lift(id).orElseThrow(() -> new Refusal(ErrorCode.NOT_FOUND, "There is no such ban"));
        by.did("lifted the ban on " + subjectOf(ban), ban.name());
        rulings.refresh();
    }

    public RulingStore.BanPage bans(String text, int offset, int limit) {
        return store.bans(text, offset, limit);
    }

    private Ban ban(Operator by, Ban.Kind kind, String name, String subject) {
        Ban ban = store.add(new Ban(Tokens.newToken(random), kind, name, clock.millis()), subject);
        by.did("banned " + subjectOf(ban), name);
        rulings.refresh();
        return ban;
    }

    private static String subjectOf(Ban ban) {
        return ban.kind() == Ban.Kind.KEY ? "the key of" : "the name";
    }

    private boolean mustChange(RoomStore.StoredRoom room) {
        return rulings().changeFor(room.id(), room.summary().settings()).isPresent();
    }

    /** Another node hears of a ruling within a second, and the operator should see its effect once they have the answer. */
    private void awaitChange(String room) {
        try {
            Failures.resultOf(rooms.wake(room).completeOnTimeout(null, WAKE_SECONDS, TimeUnit.SECONDS));
            long deadline = System.nanoTime() + CHANGE_WITHIN.toNanos();
            while (mustChange(rooms.current(room)) && System.nanoTime() < deadline) {
                LockSupport.parkNanos(BETWEEN_LOOKS.toNanos());
            }
        } catch (Refusal refusal) {
            throw new Refusal(
                    refusal.code(),
                    "The ruling is stored, but the room takes it up only when it can wake: " + refusal.reason());
        }
    }
}
