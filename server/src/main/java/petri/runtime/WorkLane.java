package petri.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import petri.error.ErrorCode;
import petri.error.Refusal;

/** Gives turns to waiting jobs: owner after owner, one job of an owner at a time, and within a budget of memory. */
final class WorkLane {
    private static final long PATIENCE_SECONDS = 15;

    /** Each of these may hold one of the web server's threads. Past it, only an owner's first job is taken. */
    private static final int MOST_WAITING = 64;

    /** A job's place in the lane. Closing it gives the place up, or ends the turn. */
    final class Ticket implements AutoCloseable {
        private final CompletableFuture<Void> turn = new CompletableFuture<>();
        private final String owner;
        private final long bytes;

        private Ticket(String owner, long bytes) {
            this.owner = owner;
            this.bytes = bytes;
        }

        CompletableFuture<Void> turn() {
            return turn.exceptionally(timeout -> {
                throw busy();
            });
        }

        @Override
        public void close() {
            remove(this).forEach(next -> next.turn.complete(null));
        }
    }

    private final int width;
    private final long budgetBytes;
    private final String refusal;

    /** The owner who has waited longest since its last turn comes first. */
    private final Map<String, Queue<Ticket>> waiting = new LinkedHashMap<>();

    private final Map<String, Ticket> running = new HashMap<>();
    private int waiters;
    private long runningBytes;

    WorkLane(int width, long budgetBytes, String refusal) {
        this.width = width;
        this.budgetBytes = budgetBytes;
        this.refusal = refusal;
    }

    Ticket enqueue(String owner, long bytes) {
        // The largest job leaves a quarter of the budget, so that middling ones can run beside it.
        Ticket ticket = new Ticket(owner, Math.min(bytes, budgetBytes / 4 * 3));
        add(ticket).forEach(next -> next.turn.complete(null));
        var unused = ticket.turn.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS);
        return ticket;
    }

    /** Counts a thread that waits for another's job. */
    <T> T waitBeside(Supplier<T> result) {
        synchronized (this) {
            if (waiters >= MOST_WAITING) {
                throw busy();
            }
            waiters++;
        }
        try {
            return result.get();
        } finally {
            synchronized (this) {
                waiters--;
            }
        }
    }

    private synchronized List<Ticket> add(Ticket ticket) {
        if (waiters >= MOST_WAITING && waiting.containsKey(ticket.owner)) {
            ticket.turn.completeExceptionally(busy());
            return List.of();
        }
        waiting.computeIfAbsent(ticket.owner, owner -> new ArrayDeque<>()).add(ticket);
        waiters++;
        return startNext();
    }

    private synchronized List<Ticket> remove(Ticket ticket) {
        Queue<Ticket> others = waiting.get(ticket.owner);
        if (running.remove(ticket.owner, ticket)) {
            runningBytes -= ticket.bytes;
            if (others != null) {
                waiting.remove(ticket.owner);
                waiting.put(ticket.owner, others);
            }
        } else if (others != null && others.remove(ticket)) {
            waiters--;
            if (others.isEmpty()) {
                waiting.remove(ticket.owner);
            }
        }
        return startNext();
    }

    /** The caller completes the turns, outside the lock. */
    private List<Ticket> startNext() {
        List<Ticket> started = new ArrayList<>();
        for (Iterator<Queue<Ticket>> owners = waiting.values().iterator();
                owners.hasNext() && running.size() < width; ) {
            Queue<Ticket> tickets = owners.next();
            Ticket next = tickets.element();
            if (!running.containsKey(next.owner) && next.bytes <= budgetBytes - runningBytes) {
                running.put(next.owner, tickets.remove());
                runningBytes += next.bytes;
                waiters--;
                started.add(next);
                if (tickets.isEmpty()) {
                    owners.remove();
                }
            }
        }
        return started;
    }

    private Refusal busy() {
        return new Refusal(ErrorCode.BUSY, refusal);
    }
}
