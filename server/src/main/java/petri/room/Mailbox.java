package petri.room;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import petri.game.Cause;
import petri.game.Refusal;
import petri.protocol.ClientMessage;

/** The work that other threads hand to a room's thread. */
public final class Mailbox {
    /** In units of one small message. */
    private static final int CAPACITY = 4096;

    private static final int TASKS_PER_TURN = 256;
    private static final long PATIENCE_SECONDS = 5;

    private record Letter(Runnable task, int weight) {}

    private final Queue<Letter> inbox = new ConcurrentLinkedQueue<>();
    /** Bounded by its senders: each write, replay and drained socket posts once. */
    private final Queue<Runnable> signals = new ConcurrentLinkedQueue<>();

    private final Semaphore space = new Semaphore(CAPACITY, true);
    private volatile @Nullable Thread reader;
    /** Unparking alone is not enough: any lock that the reader waits for can use that up. */
    private volatile boolean posted;

    private boolean closed;

    /** Adds to the inbox something of which there is one for each connection or request. False once closed. */
    public boolean post(Runnable task) {
        return add(new Letter(task, 0));
    }

    /** Adds a client's message to the inbox. A full one holds the sender back, and in the end refuses it. */
    public void post(ClientMessage message, Runnable task) {
        int weight = Math.min(CAPACITY, Costs.weight(message));
        try {
            Refusal.unless(
                    space.tryAcquire(weight, PATIENCE_SECONDS, TimeUnit.SECONDS),
                    Cause.SERVER_FULL,
                    "The room cannot keep up with its commands");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(Cause.RESTARTING, "The server is stopping");
        }
        if (!add(new Letter(task, weight))) {
            space.release(weight);
        }
    }

    /** Adds news of something that the room started. It goes ahead of the inbox, and is taken also after closing. */
    public void signal(Runnable task) {
        signals.add(task);
        wake();
    }

    public void runSignals() {
        for (int left = signals.size(); left > 0; left--) {
            signals.remove().run();
        }
    }

    /** Runs a bounded part of the inbox, for as long as the room can take more. */
    public void runInbox(BooleanSupplier canTakeMore) {
        for (int i = 0; i < TASKS_PER_TURN && !inbox.isEmpty() && canTakeMore.getAsBoolean(); i++) {
            Letter letter = inbox.remove();
            space.release(letter.weight());
            letter.task().run();
        }
    }

    public boolean isInboxEmpty() {
        return inbox.isEmpty();
    }

    public synchronized void close() {
        closed = true;
    }

    /** Closes unless something, such as a join, has just arrived. */
    public synchronized boolean closeIfEmpty() {
        closed |= inbox.isEmpty();
        return closed;
    }

    /** Sleeps until something is posted or the time has passed. */
    public void await(long nanos) {
        reader = Thread.currentThread();
        if (!posted) {
            LockSupport.parkNanos(nanos);
        }
        posted = false;
    }

    private void wake() {
        posted = true;
        LockSupport.unpark(reader);
    }

    private boolean add(Letter letter) {
        synchronized (this) {
            if (closed) {
                return false;
            }
            inbox.add(letter);
        }
        wake();
        return true;
    }
}
