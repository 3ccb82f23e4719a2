package petri.room;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import petri.game.Cause;
import petri.game.Refusal;

/** Lets a few threads at a time do heavy work, keeps a short queue, and refuses the rest at once. */
public final class Gate {
    private static final int QUEUE = 64;
    private static final long PATIENCE_SECONDS = 5;

    private final Semaphore permits;
    private final String refusal;

    public Gate(int width, String refusal) {
        this.permits = new Semaphore(width, true);
        this.refusal = refusal;
    }

    public <T> T pass(Supplier<T> work) {
        try {
            Refusal.unless(
                    permits.getQueueLength() < QUEUE && permits.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS),
                    Cause.BUSY,
                    refusal);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(Cause.RESTARTING, "The server is stopping");
        }
        try {
            return work.get();
        } finally {
            permits.release();
        }
    }
}
