package petri.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;

/** Messages from any thread to the one thread that reads them. */
public final class Mailbox<M> {
    /** In units of one small message. */
    private static final int CAPACITY = 4096;

    private static final long PATIENCE_SECONDS = 5;

    private record Weighted<M>(M message, int weight) {}

    private final Queue<Weighted<M>> inbox = new ConcurrentLinkedQueue<>();

    /** Bounded by its senders: each write, replay and drained socket posts once. */
    private final Queue<M> signals = new ConcurrentLinkedQueue<>();

    private final Semaphore space = new Semaphore(CAPACITY, true);
    private volatile @Nullable Thread reader;

    /** Unparking alone is not enough: any lock that the reader waits for can use that up. */
    private final AtomicBoolean posted = new AtomicBoolean();

    private boolean closed;

    /** Adds to the inbox something of which there is one for each connection or request. False once closed. */
    public boolean post(M message) {
        return add(new Weighted<>(message, 0));
    }

    /** Adds a client's message to the inbox. A full one holds the sender back, and in the end refuses it. */
    public void post(M message, int weight) {
        int taken = Math.min(CAPACITY, weight);
        try {
            Refusal.unless(
                    space.tryAcquire(taken, PATIENCE_SECONDS, TimeUnit.SECONDS),
                    ErrorCode.SERVER_FULL,
                    "The room cannot keep up with its commands");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(ErrorCode.RESTARTING, "The server is stopping");
        }
        if (!add(new Weighted<>(message, taken))) {
            space.release(taken);
        }
    }

    /** Reports the end of something that the reader started. It goes ahead of the inbox, also after closing. */
    public void signal(M message) {
        signals.add(message);
        wake();
    }

    /** The signals that have arrived so far. */
    public List<M> takeSignals() {
        List<M> taken = new ArrayList<>();
        for (int left = signals.size(); left > 0; left--) {
            taken.add(signals.remove());
        }
        return taken;
    }

    /** The oldest message in the inbox, which must not be empty. */
    public M take() {
        Weighted<M> oldest = inbox.remove();
        space.release(oldest.weight());
        return oldest.message();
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

    /** Sleeps until something is posted or the time has passed. Returns whether something was, since the last call. */
    public boolean await(long nanos) {
        reader = Thread.currentThread();
        if (!posted.get()) {
            LockSupport.parkNanos(nanos);
        }
        return posted.getAndSet(false);
    }

    private void wake() {
        posted.set(true);
        LockSupport.unpark(reader);
    }

    private boolean add(Weighted<M> message) {
        synchronized (this) {
            if (closed) {
                return false;
            }
            inbox.add(message);
        }
        wake();
        return true;
    }
}
