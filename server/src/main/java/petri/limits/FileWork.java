package petri.limits;

import java.util.function.Supplier;
import petri.runtime.WorkQueue;

/**
 * Shares time and memory for reading pattern files, and for making rooms of them, between addresses. Each job runs on
 * the caller's thread once it has its turn.
 */
public final class FileWork {
    private static final long BYTES_PER_JOB = 48 * Limits.MIB;

    private final WorkQueue queue;

    public FileWork(Limits limits) {
        int jobs = limits.get(Limit.UPLOADS);
        queue = new WorkQueue(
                Runnable::run,
                jobs,
                jobs * BYTES_PER_JOB,
                "The server is busy with other pattern files (--max-uploads); try again in a moment");
    }

    /** For a job of milliseconds, which never waits for a large one. */
    public <T> T runSmall(String address, Supplier<T> work) {
        return queue.run(new WorkQueue.Job(address, 0), work);
    }

    /** For a job that needs roughly that much memory. */
    public <T> T runLarge(String address, long bytes, Supplier<T> work) {
        return queue.run(new WorkQueue.Job(address, bytes), work);
    }
}
