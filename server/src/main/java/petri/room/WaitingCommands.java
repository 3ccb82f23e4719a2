package petri.room;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import petri.game.command.DeferredCommand;
import petri.limits.Costs;
import petri.protocol.ClientMessage;

/**
 * The commands that a room has read but not decided. Each player's stay in order. Only one deferred command is under way
 * at a time, which bounds the room's work in flight and lets no undo overtake another.
 */
final class WaitingCommands {
    /** Holds all the small commands that a client may resend after a reconnect. */
    private static final int MOST_WEIGHT = 2048;

    private final Set<PlayerSession> ready = new LinkedHashSet<>();
    private final Set<PlayerSession> waitingToDefer = new LinkedHashSet<>();
    private @Nullable PlayerSession deferring;

    /** False if too many now wait for this session. */
    boolean add(PlayerSession session, ClientMessage message) {
        session.waiting.add(message);
        session.waitingWeight += Costs.weight(message);
        boolean held = session == deferring || waitingToDefer.contains(session);
        review(session);
        return !held || session.waitingWeight <= MOST_WEIGHT;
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
        session.waitingWeight -= Costs.weight(message);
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

    private void review(PlayerSession session) {
        if (session != deferring && !waitingToDefer.contains(session) && !session.waiting.isEmpty()) {
            ready.add(session);
        }
    }
}
