package petri.room.mailbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import petri.runtime.Meters;

/** Messages from any thread to the one thread that reads them. No sender ever waits. */
public final class Mailbox<M> {
    private final Inbox<M> inbox;

    /** Bounded by its senders: each write, replay and drained socket posts once. */
    private final Queue<M> signals = new ConcurrentLinkedQueue<>();

    private volatile @Nullable Thread reader;

    /** Unparking alone is not enough: any lock that the reader waits for can use that up. */
    private final AtomicBoolean posted = new AtomicBoolean();

    public Mailbox(Meters meters) {
        inbox = new Inbox<>(meters, this::wake);
    }

    /** Adds to the inbox something that is from no connection. False once closed. */
    public boolean post(M message) {
        return inbox.add(message);
    }

    public Inbox<M> inbox() {
        return inbox;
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

    public void close() {
        inbox.close();
    }

    /** Closes unless something, such as a join, has just arrived. */
    public boolean closeIfEmpty() {
        return inbox.closeIfEmpty();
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
}
