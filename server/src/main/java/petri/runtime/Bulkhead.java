package petri.runtime;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import petri.error.ErrorCode;
import petri.error.Refusal;

/** Lets a few threads at a time do heavy work, keeps a short queue, and refuses the rest at once. */
public final class Bulkhead {
    private static final int QUEUE = 64;
    private static final long PATIENCE_SECONDS = 5;

    private final Semaphore permits;
    private final String refusal;

    public Bulkhead(int width, String refusal) {
        this.permits = new Semaphore(width, true);
        this.refusal = refusal;
    }

    public <T> T run(Supplier<T> work) {
        try {
            Refusal.unless(
                    permits.getQueueLength() < QUEUE && permits.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS),
                    ErrorCode.BUSY,
                    refusal);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(ErrorCode.RESTARTING, "The server is stopping");
        }
        try {
            return work.get();
        } finally {
            permits.release();
        }
    }
}
