package petri.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The time from the command until the server is ready, with no rooms and with many. */
public final class StartupBenchmark {
    private static final int ROOMS = 10_000;

    private StartupBenchmark() {}

    public static void main(String[] args) throws IOException {
        Report.title("Start-up: from the command until /readyz answers");
        try (TempFolder empty = new TempFolder();
                TempFolder full = new TempFolder()) {
            MeasuredServer.unthrottled(empty).close();
            try (MeasuredServer petri = MeasuredServer.unthrottled(full)) {
                petri.createRooms(ROOMS, "{'listed':true}");
            }
            List<Double> withNone = new ArrayList<>();
            List<Double> withMany = new ArrayList<>();
            for (int run = 0; run < Timing.RUNS; run++) {
                withNone.add(millisToStart(empty));
                withMany.add(millisToStart(full));
            }
            Report.line(
                    "No rooms: %.0f ms; 10,000 stored rooms: %.0f ms",
                    Timing.median(withNone), Timing.median(withMany));
            Report.atMost("With them, times without", Timing.median(withMany) / Timing.median(withNone), 1.1);
        }
    }

    private static double millisToStart(TempFolder data) throws IOException {
        long began = System.nanoTime();
        try (MeasuredServer petri = new MeasuredServer(data)) {
            assertThat(petri.api.get("/readyz").status()).isEqualTo(200);
            return (System.nanoTime() - began) / 1e6;
        }
    }
}
