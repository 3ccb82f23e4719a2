package petri.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import petri.runtime.Threads;

/** Repeats a task on a thread of its own, with a pause after each time. */
final class Repeater implements AutoCloseable {
    private final CompletableFuture<Void> finished;
    private volatile boolean stopping;

    Repeater(String name, Duration pause, Timing.Task task) {
        finished = CompletableFuture.runAsync(
                () -> repeat(pause, task),
                work -> Threads.named(name).newThread(work).start());
    }

    /** Waits for the time that is under way, and fails if any has failed. */
    @Override
    public void close() {
        stopping = true;
        finished.join();
    }

    private void repeat(Duration pause, Timing.Task task) {
        try {
            while (!stopping) {
                task.run();
                Timing.sleep(pause);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
