package petri.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Minutes of misbehaving clients beside some healthy viewers. Afterwards the server must hold no more than it did before. */
public final class SoakBenchmark {
    private static final int SECONDS = Timing.intFromEnvironment("BENCH_SOAK_SECONDS", 600);

    /** A first round loads the classes and fills the pools that a server keeps for life. */
    private static final int FIRST_ROUND_SECONDS = Math.min(SECONDS, 60);

    /** Long enough for idle pool threads to end and rate buckets to expire. */
    private static final Duration REST = Duration.ofSeconds(Math.min(SECONDS, 75));

    private record Resources(double heapMegabytes, double threads, double files) {}

    private SoakBenchmark() {}

    public static void main(String[] args) throws IOException {
        Report.title(
                "Soak: " + SECONDS + " s of stalled viewers, dropped connections, floods, and rooms coming and going");
        // The limits for each player stay on, so that the floods reach them. All the clients share one address.
        String[] flags = {"--hibernate-seconds", "5", "--rooms-per-hour", "100000", "--connections-per-address", "1000"
        };
        try (TempFolder data = new TempFolder();
                MeasuredServer petri = new MeasuredServer(data, flags)) {
            resources(petri, "New");
            Resources before = round(petri, FIRST_ROUND_SECONDS, "Before");
            Resources after = round(petri, SECONDS, "After");
            petri.api
                    .get("/metrics")
                    .body()
                    .lines()
                    .filter(line -> line.matches("petri_(refusals|frames)_.*"))
                    .forEach(line -> Report.line("%s", line));
            Report.atMost("Heap, times what it was", after.heapMegabytes / before.heapMegabytes, 1.1);
            Report.atMost("Threads, times what they were", after.threads / before.threads, 1.1);
            Report.atMost("File handles, times what they were", after.files / before.files, 1.1);
        }
    }

    private static Resources round(MeasuredServer petri, int seconds, String label) throws IOException {
        try (LoadGenerator generator = new LoadGenerator()) {
            BadClients badClients = new BadClients(petri, generator);
            long began = System.nanoTime();
            for (int second = 0; System.nanoTime() - began < TimeUnit.SECONDS.toNanos(seconds); second++) {
                badClients.act(second);
                Timing.sleepUntil(began + TimeUnit.SECONDS.toNanos(second + 1));
            }
            Report.line("%d s: %s", seconds, badClients.counts());
            resources(petri, "Under load");
        }
        petri.awaitLiveRooms(0);
        Timing.sleep(REST);
        assertThat(petri.api.metric("petri_viewers")).as("sockets left open").isZero();
        return resources(petri, label);
    }

    private static Resources resources(MeasuredServer petri, String label) throws IOException {
        Resources held = new Resources(
                petri.liveHeapMegabytes(),
                petri.api.metric("jvm_threads_live_threads"),
                petri.api.metric("process_files_open_files"));
        Report.line(
                "%s: %.1f MB of heap, %.0f threads, %.0f file handles",
                label, held.heapMegabytes, held.threads, held.files);
        return held;
    }
}
