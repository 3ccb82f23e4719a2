package petri.runtime;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.error.Refusal;

/**
 * Shares threads and memory for slow work between owners, such as rooms. Cheap jobs have a lane of their own, so no
 * number of heavy ones delays or refuses them. Any thread may call it.
 */
public final class WorkQueue {
    /** A job that needs more memory than this is heavy. */
    public static final long CHEAP_BYTES = 256 * 1024;

    private static final int CHEAP_JOBS = 8;

    /**
     * What the queue knows of a piece of work.
     *
     * @param bytes roughly the memory that it needs while it runs
     * @param identity equal for jobs that give the same, unchanging result, which then share one run
     */
    public record Job(String owner, long bytes, @Nullable Object identity) {
        public Job(String owner, long bytes) {
            this(owner, bytes, null);
        }
    }

    private final Executor threads;
    private final WorkLane cheap;
    private final WorkLane heavy;
    private final Map<Object, CompletableFuture<?>> shared = new ConcurrentHashMap<>();

    /**
     * @param threads must start each task at once; the lanes bound how many it gets
     * @param refusal what a job is told when it cannot have a turn
     */
    public WorkQueue(Executor threads, int heavyJobs, long heavyBytes, String refusal) {
        this.threads = threads;
        cheap = new WorkLane(CHEAP_JOBS, Long.MAX_VALUE, refusal);
        heavy = new WorkLane(heavyJobs, heavyBytes, refusal);
    }

    /** Runs a job on one of the queue's threads. The result fails with a {@link Refusal} if the job gets no turn. */
    public <T> CompletableFuture<T> submit(Job job, Supplier<T> work) {
        WorkLane.Ticket ticket = laneOf(job).enqueue(job.owner(), job.bytes());
        CompletableFuture<T> result = ticket.turn().thenApplyAsync(started -> work.get(), threads);
        return result.whenComplete((value, failure) -> ticket.close());
    }

    /** Waits for a job's turn and runs it on this thread, or waits for the result of an identical one. */
    @SuppressWarnings("unchecked") // Jobs with one identity have one type of result.
    public <T> T run(Job job, Supplier<T> work) {
        Object identity = job.identity();
        if (identity == null) {
            return runAlone(job, work);
        }
        CompletableFuture<T> own = new CompletableFuture<>();
        CompletableFuture<?> earlier = shared.putIfAbsent(identity, own);
        if (earlier != null) {
            return laneOf(job).waitBeside(() -> (T) Failures.resultOf(earlier));
        }
        try {
            T result = runAlone(job, work);
            own.complete(result);
            return result;
        } catch (RuntimeException | Error failure) {
            own.completeExceptionally(failure);
            throw failure;
        } finally {
            shared.remove(identity);
        }
    }

    private <T> T runAlone(Job job, Supplier<T> work) {
        try (WorkLane.Ticket ticket = laneOf(job).enqueue(job.owner(), job.bytes())) {
            Failures.resultOf(ticket.turn());
            return work.get();
        }
    }

    private WorkLane laneOf(Job job) {
        return job.bytes() <= CHEAP_BYTES ? cheap : heavy;
    }
}
