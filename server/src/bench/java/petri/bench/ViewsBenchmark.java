package petri.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import petri.Api;
import petri.life.World;

/** A hundred viewers with different views, of the largest board and of one with a sixteenth of its area. */
public final class ViewsBenchmark {
    private static final int VIEWERS = 100;

    /** One viewer in this many keeps its board, to have it verified. */
    private static final int VERIFY_EVERY = 50;

    private ViewsBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Report.title("Views: a soup at 30 generations a second, 100 viewers with different 200x120 views");
        try (TempFolder data = new TempFolder();
                MeasuredServer petri = MeasuredServer.unthrottled(data)) {
            Deliveries.Figures large = measure(petri, 4096);
            Deliveries.Figures small = measure(petri, 1024);
            Report.atLeast(
                    "Generations a second on the large board, rounded", Math.round(large.rate()), Deliveries.RATE);
            Report.line(
                    "A viewer's bytes on the large board, times the small one's: %.2f",
                    large.bytesPerFrame() / small.bytesPerFrame());
        }
    }

    private static Deliveries.Figures measure(MeasuredServer petri, int side) throws IOException, InterruptedException {
        World world = World.torus(side, side);
        Api.Made room = petri.createTorus(side, Deliveries.RATE);
        Deliveries deliveries = new Deliveries();
        try (LoadGenerator generator = new LoadGenerator()) {
            petri.fillWithSoup(generator, room, 0);
            Random random = new Random(1);
            List<LoadClient> viewers = new ArrayList<>();
            for (int i = 0; i < VIEWERS; i++) {
                String view = "'view':{'x':%d,'y':%d,'width':200,'height':120}"
                        .formatted(random.nextInt(World.MAX_SIDE) % side, random.nextInt(World.MAX_SIDE) % side);
                viewers.add(new LoadClient(deliveries, i % VERIFY_EVERY == 0 ? world : null)
                        .join(generator, petri.socketUri(room), MeasuredServer.SPECTATOR, view));
            }
            viewers.forEach(LoadClient::awaitSnapshot);
            petri.run(generator, room);
            Deliveries.Figures figures =
                    deliveries.measure(petri.program, VIEWERS, Deliveries.generationsIn(Timing.WINDOW));
            for (int i = 0; i < VIEWERS; i += VERIFY_EVERY) {
                petri.verify(room, world, viewers.get(i));
            }
            Report.line(
                    "%1$dx%1$d: %2$.2f generations a second; %3$.2f%% delivered; %4$.0f bytes a frame; %5$.2f cores; delay p99 %6$.1f ms",
                    side,
                    figures.rate(),
                    figures.percentDelivered(),
                    figures.bytesPerFrame(),
                    figures.cores(),
                    figures.p99Millis());
            petri.delete(room);
            return figures;
        }
    }
}
