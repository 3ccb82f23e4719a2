package petri.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import petri.Api;

/** Opening moments of a long history, as the timeline does. */
public final class HistoryBenchmark {
    private static final int GENERATIONS = 100_000;
    private static final int SCATTER_EVERY = 1000;
    private static final int MOMENTS = 200;

    private HistoryBenchmark() {}

    public static void main(String[] args) throws IOException {
        Report.title("History: 100,000 generations of a default room, scattered anew each 1,000");
        try (TempFolder data = new TempFolder();
                MeasuredServer petri = MeasuredServer.unthrottled(data);
                LoadGenerator generator = new LoadGenerator()) {
            Api.Made room = petri.api.create("{}");
            for (int done = 0; done < GENERATIONS; done += SCATTER_EVERY) {
                petri.fillWithSoup(generator, room, SCATTER_EVERY);
            }
            Random random = new Random(1);
            List<Double> millis = new ArrayList<>();
            for (int i = 0; i < MOMENTS; i++) {
                String path = room.path() + "/frames?generation=" + random.nextInt(GENERATIONS + 1);
                millis.add(Timing.millisOf(
                        () -> assertThat(petri.api.get(path).status()).isEqualTo(200)));
            }
            Report.line(
                    "%d random moments: the first %.1f ms, the median %.1f ms",
                    MOMENTS, millis.get(0), Timing.median(millis));
            Report.atMost("The slowest, in ms", Collections.max(millis), 100);
        }
    }
}
