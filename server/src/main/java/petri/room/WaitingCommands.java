package petri.room;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import petri.game.command.DeferredCommand;
import petri.limits.Costs;
import petri.protocol.ClientMessage;
import petri.room.session.PlayerSession;

/**
 * The commands that a room has read but not decided. Each player's stay in order. Only one deferred command is under way
 * at a time, which bounds the room's work in flight and lets no undo overtake another.
 */
final class WaitingCommands {
    /** Holds all that a client may resend after a reconnect. */
    private static final long SESSION_BYTES = 4 << 20;

    /** Past this in all, a session may hold only its small commands. */
    private static final long ROOM_BYTES = 16 << 20;

    private static final long SMALL_SESSION_BYTES = 64 * 1024;

    private final Set<PlayerSession> ready = new LinkedHashSet<>();
    private final Set<PlayerSession> waitingToDefer = new LinkedHashSet<>();
    private @Nullable PlayerSession deferring;
    private long bytes;

    /** False if too many now wait for this session. */
    boolean add(PlayerSession session, ClientMessage message) {
        session.waiting.add(message);
        count(session, Costs.queuedBytes(message));
        boolean held = session == deferring || waitingToDefer.contains(session);
        review(session);
        return !held || session.waitingBytes <= (bytes <= ROOM_BYTES ? SESSION_BYTES : SMALL_SESSION_BYTES);
    }

    boolean hasNext() {
        return !ready.isEmpty();
    }

    /** Has {@code decide} take the next command, unless that must wait for the deferred one under way. */
    void takeNext(BiConsumer<PlayerSession, ClientMessage> decide) {
        PlayerSession session = ready.iterator().next();
        ready.remove(session);
        if (deferring != null
                && session.waiting.element() instanceof ClientMessage.Request request
                && request.command() instanceof DeferredCommand) {
            waitingToDefer.add(session);
            return;
        }
        ClientMessage message = session.waiting.remove();
        count(session, -Costs.queuedBytes(message));
        decide.accept(session, message);
        review(session);
    }

    void startDeferred(PlayerSession session) {
        deferring = session;
    }

    /** Those who have waited go first. */
    void endDeferred() {
        PlayerSession finished = requireNonNull(deferring);
        deferring = null;
        ready.addAll(waitingToDefer);
        waitingToDefer.clear();
        review(finished);
    }

    private void count(PlayerSession session, long change) {
        session.waitingBytes += change;
        bytes += change;
    }

    private void review(PlayerSession session) {
        if (session != deferring && !waitingToDefer.contains(session) && !session.waiting.isEmpty()) {
            ready.add(session);
        }
    }
}
