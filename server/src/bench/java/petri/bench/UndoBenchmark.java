package petri.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import petri.Api;
import petri.game.command.Pause;
import petri.game.command.Profile;
import petri.game.command.Run;
import petri.game.command.Step;
import petri.game.command.Undo;

/** Undoing an edit in a running default room, after 2,000 generations and after a minute at the highest rate. */
public final class UndoBenchmark {
    private static final int TRIES = 9;
    private static final int COLOURS = 4;

    /** Without it the soup would turn to ash, which is quick to replay. */
    private static final int SCATTER_EVERY = 1000;

    private UndoBenchmark() {}

    public static void main(String[] args) throws IOException {
        Report.title("Undo: a default room in four colours, scattered anew each 1,000 generations");
        try (TempFolder data = new TempFolder();
                MeasuredServer petri = MeasuredServer.unthrottled(data);
                LoadGenerator generator = new LoadGenerator()) {
            measure(petri, generator, 2000, 100);
            measure(petri, generator, 60_000, 2000);
        }
    }

    private static void measure(MeasuredServer petri, LoadGenerator generator, int generations, int goalMillis)
            throws IOException {
        Api.Made room = petri.api.create("{'rate':1000}");
        LoadClient player =
                new LoadClient().join(generator, petri.socketUri(room)).awaitSnapshot();
        LoadClient other =
                new LoadClient().join(generator, petri.socketUri(room)).awaitSnapshot();
        List<Double> millis = new ArrayList<>();
        for (int i = 0; i < TRIES; i++) {
            player.sendAndWait(MeasuredServer.SCATTER);
            for (int done = 0; done < generations; done += SCATTER_EVERY) {
                other.sendAndWait(new Profile(null, 2 + done / SCATTER_EVERY % (COLOURS - 1)));
                other.sendAndWait(MeasuredServer.SCATTER);
                other.sendAndWait(new Step(SCATTER_EVERY));
            }
            other.sendAndWait(new Run());
            millis.add(Timing.millisOf(() -> player.sendAndWait(Undo.OWN)));
            other.sendAndWait(new Pause());
        }
        Report.line(
                "%,d generations back, %d times: the first %.1f ms, the median %.1f ms",
                generations, TRIES, millis.get(0), Timing.median(millis));
        Report.atMost("The slowest, in ms", Collections.max(millis), goalMillis);
    }
}
