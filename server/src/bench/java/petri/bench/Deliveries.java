package petri.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import petri.Api;
import petri.protocol.FrameHeader;

/** Notes when each frame of a running room reaches each viewer, and what that costs the server. */
final class Deliveries implements LoadClient.FrameListener {
    static final int RATE = 30;
    private static final long PERIOD_NANOS = TimeUnit.SECONDS.toNanos(1) / RATE;
    private static final int WINDOW_GENERATIONS = generationsIn(Timing.WINDOW);

    /** Medians over the windows. {@code cores} is the server's CPU time for each second. */
    record Figures(
            double microsPerFrame,
            double cores,
            double percentDelivered,
            double p50Millis,
            double p99Millis,
            double bytesPerFrame,
            double rate) {}

    private record CpuReading(long nanos, long cpuNanos) {}

    private static final class Window {
        final LongStream.Builder offsets = LongStream.builder();
        long frames;
        long bytes;
    }

    private final List<Window> windows = new ArrayList<>();
    private long firstGeneration = Long.MAX_VALUE;
    private long newestGeneration;

    static int generationsIn(Duration duration) {
        return (int) (duration.toNanos() / PERIOD_NANOS);
    }

    @Override
    public synchronized void onFrame(FrameHeader header, ByteBuffer frame) {
        long generation = header.moment().generation();
        if (generation > newestGeneration) {
            newestGeneration = generation;
            notifyAll();
        }
        long index = (generation - firstGeneration) / WINDOW_GENERATIONS;
        if (generation >= firstGeneration && index < windows.size() && !header.snapshot()) {
            Window window = windows.get((int) index);
            window.offsets.add(System.nanoTime() - generation * PERIOD_NANOS);
            window.frames++;
            window.bytes += frame.remaining();
        }
    }

    synchronized long newestGeneration() {
        return newestGeneration;
    }

    /** Measures consecutive windows, the first of which starts at a generation that is still to come. */
    synchronized Figures measure(Program server, int viewers, long from) throws InterruptedException {
        windows.clear();
        Stream.generate(Window::new).limit(Timing.RUNS).forEach(windows::add);
        firstGeneration = from;
        List<CpuReading> readings = new ArrayList<>();
        for (int i = 0; i <= Timing.RUNS; i++) {
            awaitGeneration(from + (long) i * WINDOW_GENERATIONS);
            readings.add(new CpuReading(System.nanoTime(), server.cpuNanos()));
        }
        // A frame that is half a second behind the newest counts as lost.
        awaitGeneration(newestGeneration + RATE / 2);
        firstGeneration = Long.MAX_VALUE;
        List<Figures> runs = IntStream.range(0, Timing.RUNS)
                .mapToObj(i -> figures(windows.get(i), readings.get(i), readings.get(i + 1), viewers))
                .toList();
        return new Figures(
                Timing.median(runs, Figures::microsPerFrame),
                Timing.median(runs, Figures::cores),
                Timing.median(runs, Figures::percentDelivered),
                Timing.median(runs, Figures::p50Millis),
                Timing.median(runs, Figures::p99Millis),
                Timing.median(runs, Figures::bytesPerFrame),
                Timing.median(runs, Figures::rate));
    }

    /**
     * A delay counts from when the frame was due, not from when it was sent, so a stalled server hides nothing. The
     * schedule is the latest one under which no frame of the window came early.
     */
    private static Figures figures(Window window, CpuReading start, CpuReading end, int viewers) {
        long[] offsets = window.offsets.build().toArray();
        long onTime = LongStream.of(offsets).min().orElseThrow();
        Histogram delays = new Histogram(3);
        LongStream.of(offsets).forEach(offset -> delays.recordValue(offset - onTime));
        double cpu = end.cpuNanos - start.cpuNanos;
        double elapsed = end.nanos - start.nanos;
        return new Figures(
                cpu / 1e3 / window.frames,
                cpu / elapsed,
                100.0 * window.frames / viewers / WINDOW_GENERATIONS,
                Timing.millisAt(delays, 50),
                Timing.millisAt(delays, 99),
                (double) window.bytes / window.frames,
                WINDOW_GENERATIONS * 1e9 / elapsed);
    }

    private void awaitGeneration(long generation) throws InterruptedException {
        while (newestGeneration < generation) {
            long before = System.nanoTime();
            wait(Api.PATIENCE.toMillis());
            assertThat(Duration.ofNanos(System.nanoTime() - before))
                    .as("the wait for a frame")
                    .isLessThan(Api.PATIENCE);
        }
    }
}
