package petri.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import petri.Api;
import petri.life.World;

/** One busy room and a thousand viewers: beside the peers, beside a hundred viewers, and with a player editing. */
public final class BroadcastBenchmark {
    private static final int SIDE = 256;
    private static final World WORLD = World.torus(SIDE, SIDE);
    private static final int VIEWERS = 1000;
    private static final int FEW = 100;
    private static final int FIRST_GENERATION = 1000;
    private static final long MEASURED_FROM = FIRST_GENERATION + Deliveries.generationsIn(Timing.WARM_UP);

    /** One viewer in this many keeps its board, to have it verified. */
    private static final int VERIFY_EVERY = 200;

    private final MeasuredServer petri;
    private final Api.Made room;
    private final Path recording;

    private BroadcastBenchmark(MeasuredServer petri, Path recording) {
        this.petri = petri;
        this.recording = recording;
        room = petri.createTorus(SIDE, Deliveries.RATE);
    }

    public static void main(String[] args) throws Exception {
        Report.title("Broadcast: a 256x256 soup from generation 1,000, 30 generations a second, 1,000 viewers");
        Map<String, Deliveries.Figures> results = new LinkedHashMap<>();
        try (TempFolder data = new TempFolder();
                MeasuredServer petri = MeasuredServer.unthrottled(data, "--hibernate-seconds", "2")) {
            BroadcastBenchmark benchmark =
                    new BroadcastBenchmark(petri, data.path().resolve("recording"));
            results.put("Petri", benchmark.measurePetri());
            for (PeerServer peer : PeerServer.values()) {
                results.put(peer.title, benchmark.measure(peer));
            }
        }
        results.forEach(BroadcastBenchmark::print);
        Deliveries.Figures own = results.get("Petri");
        Deliveries.Figures ws = results.get(PeerServer.WS.title);
        Report.atMost("CPU a frame, times ws's", own.microsPerFrame() / ws.microsPerFrame(), 1.25);
        Report.atMost(
                "CPU a frame, times Colyseus's",
                own.microsPerFrame() / results.get(PeerServer.COLYSEUS.title).microsPerFrame(),
                1);
        Report.atMost("p99 delay, times ws's", own.p99Millis() / ws.p99Millis(), 1.5);
        Report.atLeast("Percent delivered", own.percentDelivered(), 99);
        Report.line("Chart: %s", Files.writeString(Path.of("server/target/broadcast.svg"), Chart.of(results)));
    }

    private Deliveries.Figures measurePetri() throws IOException, InterruptedException {
        Deliveries deliveries = new Deliveries();
        Queue<String> frames = new ConcurrentLinkedQueue<>();
        LoadClient.FrameListener recorder = (header, frame) -> {
            deliveries.onFrame(header, frame);
            frames.add(
                    UTF_8.decode(Base64.getEncoder().encode(frame.duplicate())).toString());
        };
        try (LoadGenerator generator = new LoadGenerator()) {
            petri.fillWithSoup(generator, room, FIRST_GENERATION);
            List<LoadClient> viewers = viewers(deliveries);
            viewers.set(0, new LoadClient(recorder, WORLD));
            for (LoadClient viewer : viewers) {
                viewer.join(generator, petri.socketUri(room), MeasuredServer.SPECTATOR);
            }
            viewers.forEach(LoadClient::awaitSnapshot);
            petri.run(generator, room);
            Deliveries.Figures many = deliveries.measure(petri.program, VIEWERS, MEASURED_FROM);
            Timing.sleep(Duration.ofSeconds(1));
            Files.write(recording, List.copyOf(frames));
            verify(viewers);
            EditLatency.report("with 1,000 viewers", petri, room);
            double manyHeap = petri.liveHeapMegabytes();

            viewers.subList(FEW, VIEWERS).forEach(viewer -> viewer.socket().drop());
            Deliveries.Figures few =
                    deliveries.measure(petri.program, FEW, deliveries.newestGeneration() + Deliveries.RATE);
            double fewHeap = petri.liveHeapMegabytes();
            viewers.forEach(viewer -> viewer.socket().drop());
            Report.line(
                    "100 viewers: %.3f cores, %.1f MB of heap; 1,000: %.3f cores, %.1f MB",
                    few.cores(), fewHeap, many.cores(), manyHeap);
            Report.atMost("CPU growth from 100 viewers to 1,000", many.cores() / few.cores(), 12);
            Report.atMost("Heap growth from 100 viewers to 1,000", manyHeap / fewHeap, 12);
            EditLatency.report("in a paused room", petri, petri.createTorus(SIDE, Deliveries.RATE));
            petri.awaitLiveRooms(0);
            return many;
        }
    }

    private Deliveries.Figures measure(PeerServer peer) throws IOException, InterruptedException {
        Deliveries deliveries = new Deliveries();
        List<LoadClient> viewers = viewers(deliveries);
        try (Program server = peer.start(recording, VIEWERS);
                LoadGenerator generator = new LoadGenerator()) {
            for (LoadClient viewer : viewers) {
                generator.connect(server.nextAddress(), peer.adapt(viewer));
            }
            server.writeLine("play");
            Deliveries.Figures figures = deliveries.measure(server, VIEWERS, MEASURED_FROM);
            verify(viewers);
            return figures;
        }
    }

    private static List<LoadClient> viewers(Deliveries deliveries) {
        return IntStream.range(0, VIEWERS)
                .mapToObj(i -> new LoadClient(deliveries, i % VERIFY_EVERY == 0 ? WORLD : null))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void verify(List<LoadClient> viewers) {
        for (int i = 0; i < VIEWERS; i += VERIFY_EVERY) {
            petri.verify(room, WORLD, viewers.get(i));
        }
    }

    private static void print(String server, Deliveries.Figures figures) {
        Report.line(
                "%-8s %5.2f us of CPU a frame of %.0f bytes; %.2f%% delivered; delay p50 %.1f ms, p99 %.1f ms",
                server,
                figures.microsPerFrame(),
                figures.bytesPerFrame(),
                figures.percentDelivered(),
                figures.p50Millis(),
                figures.p99Millis());
    }
}
