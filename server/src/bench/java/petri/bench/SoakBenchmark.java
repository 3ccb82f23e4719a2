package petri.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import petri.limits.Limit;

/** Minutes of misbehaving clients and crowded large rooms beside some healthy viewers and a bystander. Afterwards the server must hold no more than it did before. */
public final class SoakBenchmark {
    private static final int SECONDS = Timing.intFromEnvironment("BENCH_SOAK_SECONDS", 600);

    /** A first round loads the classes and fills the pools that a server keeps for life. */
    private static final int FIRST_ROUND_SECONDS = Math.min(SECONDS, 60);

    /** Long enough for idle pool threads to end and rate buckets to expire. */
    private static final Duration REST = Duration.ofSeconds(Math.min(SECONDS, 75));

    private static final Duration LARGE_ROOM_PAUSE = Duration.ofSeconds(2);
    private static final Duration BYSTANDER_PAUSE = Duration.ofMillis(500);

    private record Resources(double heapMegabytes, double threads, double files) {}

    private SoakBenchmark() {}

    public static void main(String[] args) throws IOException {
        Report.title(
                "Soak: " + SECONDS
                        + " s of stalled viewers, dropped connections, floods, rooms coming and going, and crowds in large rooms");
        // The one limit that is moved: all the rooms are made from one address.
        String[] flags = {"--rooms-per-hour", "100000"};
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
        try (LoadGenerator generator = new LoadGenerator();
                Bystander bystander = new Bystander(petri);
                LargeRoom largest = new LargeRoom(petri, 4096, 24, false);
                LargeRoom large = new LargeRoom(petri, 2048, 12, false);
                LargeRoom running = new LargeRoom(petri, 1024, 12, true)) {
            List<LargeRoom> largeRooms = List.of(largest, large, running);
            BadClients badClients = new BadClients(petri, generator);
            List<Repeater> repeaters = new ArrayList<>();
            largeRooms.forEach(room -> repeaters.add(new Repeater("large-room", LARGE_ROOM_PAUSE, room::act)));
            // It is stopped last, so that it sees the large rooms' work to its end.
            repeaters.add(new Repeater("bystander", BYSTANDER_PAUSE, bystander::act));
            long began = System.nanoTime();
            for (int second = 0; System.nanoTime() - began < TimeUnit.SECONDS.toNanos(seconds); second++) {
                badClients.act(second);
                Timing.sleepUntil(began + TimeUnit.SECONDS.toNanos(second + 1));
            }
            repeaters.forEach(Repeater::close);
            Report.line("%d s: %s", seconds, badClients.counts());
            largeRooms.forEach(LargeRoom::report);
            bystander.report();
            // This stops the server for a full collection, so nobody may be timing it.
            resources(petri, "Under load");
        }
        Timing.sleep(Duration.ofSeconds(Limit.HIBERNATE_SECONDS.defaultValue()));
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
