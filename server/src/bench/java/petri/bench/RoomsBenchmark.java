package petri.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import petri.Api;
import petri.game.command.Run;
import petri.life.World;

/** A thousand default rooms, each running a soup for two players, and then a hundred of them. */
public final class RoomsBenchmark {
    private static final int ROOMS = 1000;
    private static final int FEW = 100;
    private static final World WORLD = World.torus(128, 96);
    private static final double PERIOD_MILLIS = 100;
    private static final String BUCKET = "petri_tick_lateness_seconds_bucket{le=\"";

    /** One room in this many has a player who keeps the board, to have it verified. */
    private static final int VERIFY_EVERY = 100;

    private record RoomWithPlayers(Api.Made room, LoadClient first, LoadClient second) {}

    private record Figures(double cores, double ticksPerSecond, double p99Millis, double heapMegabytes) {}

    private RoomsBenchmark() {}

    public static void main(String[] args) throws IOException {
        Report.title("Rooms: default rooms, each running a soup for 2 players");
        try (TempFolder data = new TempFolder();
                MeasuredServer petri = MeasuredServer.unthrottled(data, "--hibernate-seconds", "5");
                LoadGenerator generator = new LoadGenerator()) {
            List<RoomWithPlayers> rooms = startRooms(petri, generator);
            Timing.sleep(Timing.WINDOW);
            Figures many = measure(petri, ROOMS);
            for (int i = 0; i < ROOMS; i += VERIFY_EVERY) {
                petri.verify(rooms.get(i).room, WORLD, rooms.get(i).second);
            }
            rooms.subList(FEW, ROOMS)
                    .forEach(played -> Stream.of(played.first, played.second)
                            .forEach(player -> player.socket().drop()));
            petri.awaitLiveRooms(FEW);
            Timing.sleep(Timing.WINDOW);
            Figures few = measure(petri, FEW);
            Report.atMost("p99 lateness, in periods", many.p99Millis / PERIOD_MILLIS, 0.25);
            Report.atMost("MB of heap a room, the whole server's included", many.heapMegabytes / ROOMS, 1);
            Report.atMost("CPU growth from 100 rooms to 1,000", many.cores / few.cores, 12);
            Report.atMost("Heap growth from 100 rooms to 1,000", many.heapMegabytes / few.heapMegabytes, 12);
        }
    }

    private static List<RoomWithPlayers> startRooms(MeasuredServer petri, LoadGenerator generator) throws IOException {
        List<RoomWithPlayers> rooms = new ArrayList<>();
        for (Api.Made room : petri.createRooms(ROOMS, "{}")) {
            LoadClient second =
                    new LoadClient(LoadClient.FrameListener.NONE, rooms.size() % VERIFY_EVERY == 0 ? WORLD : null);
            rooms.add(new RoomWithPlayers(
                    room,
                    new LoadClient().join(generator, petri.socketUri(room)),
                    second.join(generator, petri.socketUri(room))));
        }
        rooms.stream()
                .flatMap(played -> Stream.of(played.first, played.second))
                .map(player -> player.awaitSnapshot().send(MeasuredServer.SCATTER))
                .toList()
                .forEach(Api::soon);
        // Unrelated rooms start at unrelated times. They do so over the warm-up, as a real server fills gradually.
        Random random = new Random(1);
        List<CompletableFuture<JsonNode>> started = new ArrayList<>();
        for (RoomWithPlayers played : rooms) {
            Timing.sleep(Duration.ofNanos(random.nextLong(2 * Timing.WARM_UP.toNanos() / ROOMS)));
            started.add(played.first.send(new Run()));
        }
        started.forEach(Api::soon);
        return rooms;
    }

    private static Figures measure(MeasuredServer petri, int roomCount) throws IOException {
        List<Figures> runs =
                Stream.generate(() -> window(petri)).limit(Timing.RUNS).toList();
        Figures figures = new Figures(
                Timing.median(runs, Figures::cores),
                Timing.median(runs, Figures::ticksPerSecond),
                Timing.median(runs, Figures::p99Millis),
                petri.liveHeapMegabytes());
        Report.line(
                "%,d rooms: %.3f cores; %,.0f ticks a second, 99%% of them within %.0f ms; %.1f MB of heap",
                roomCount, figures.cores, figures.ticksPerSecond, figures.p99Millis, figures.heapMegabytes);
        return figures;
    }

    private static Figures window(MeasuredServer petri) {
        NavigableMap<Double, Double> before = ticksByLateness(petri);
        long cpu = petri.program.cpuNanos();
        long began = System.nanoTime();
        Timing.sleep(Timing.WINDOW);
        double elapsed = System.nanoTime() - began;
        double cores = (petri.program.cpuNanos() - cpu) / elapsed;
        NavigableMap<Double, Double> ticks = ticksByLateness(petri);
        ticks.replaceAll((bound, count) -> count - before.get(bound));
        double all = ticks.lastEntry().getValue();
        double p99 = ticks.keySet().stream()
                .filter(bound -> ticks.get(bound) >= 0.99 * all)
                .findFirst()
                .orElseThrow();
        return new Figures(cores, all * 1e9 / elapsed, p99 * 1e3, 0);
    }

    /** How many ticks have begun within each number of seconds of their due time. */
    private static NavigableMap<Double, Double> ticksByLateness(MeasuredServer petri) {
        NavigableMap<Double, Double> ticks = new TreeMap<>();
        petri.api
                .get("/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith(BUCKET))
                .map(line -> line.substring(BUCKET.length())
                        .replace("+Inf", "Infinity")
                        .split("\"} "))
                .forEach(bucket -> ticks.put(Double.valueOf(bucket[0]), Double.valueOf(bucket[1])));
        return ticks;
    }
}
