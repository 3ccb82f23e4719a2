package petri.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ToDoubleFunction;
import org.HdrHistogram.Histogram;

/** How long the benchmarks measure, and how they sum up. */
final class Timing {
    static final int RUNS = 3;
    static final Duration WINDOW = Duration.ofSeconds(intFromEnvironment("BENCH_SECONDS", 4));

    /** Lets a new process's compiler settle. */
    static final Duration WARM_UP = WINDOW.multipliedBy(3);

    interface Task {
        void run() throws IOException;
    }

    private Timing() {}

    static int intFromEnvironment(String variable, int defaultValue) {
        return Optional.ofNullable(System.getenv(variable))
                .map(Integer::parseInt)
                .orElse(defaultValue);
    }

    static void sleep(Duration duration) {
        sleepUntil(System.nanoTime() + duration.toNanos());
    }

    static void sleepUntil(long nanoTime) {
        while (System.nanoTime() < nanoTime) {
            LockSupport.parkNanos(nanoTime - System.nanoTime());
        }
    }

    static double millisOf(Task task) throws IOException {
        long began = System.nanoTime();
        task.run();
        return (System.nanoTime() - began) / 1e6;
    }

    static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }

    static double median(List<Double> runs) {
        return median(runs, Double::doubleValue);
    }

    /** A percentile, in milliseconds, of a histogram of nanoseconds. */
    static double millisAt(Histogram histogram, double percentile) {
        return histogram.getValueAtPercentile(percentile) / 1e6;
    }
}
