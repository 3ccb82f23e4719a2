package petri.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import petri.Api;
import petri.game.command.Place;
import petri.game.command.Undo;
import petri.life.CellList;

/** A player in a running default room, who notes how long each edit, undo and export takes, and how fast the room runs. */
final class Bystander implements AutoCloseable {
    private static final double GOAL_SECONDS = 2;
    private static final Duration RATE_WINDOW = Duration.ofSeconds(5);
    /** A window's ends fall between generations, which can cost it one of its fifty. */
    private static final double GOAL_SHARE_OF_RATE = 0.95;

    private static final Place PASTE = new Place(
            CellList.copyOf(visitor -> IntStream.range(0, 1100).forEach(i -> visitor.visit(i % 100, i / 100, 0))),
            CellList.EMPTY);

    private final MeasuredServer petri;
    /** Its own, so that its answers do not queue behind other rooms' frames. */
    private final LoadGenerator generator = new LoadGenerator();

    private final Api.Made room;
    private final LoadClient player;
    private final double rate;
    private final Map<String, Double> worstSeconds = new TreeMap<>();
    private int turns;
    private int failures;
    private double leastRate = Double.NaN;
    private long windowBegan;
    private long windowGeneration;

    Bystander(MeasuredServer petri) throws IOException {
        this.petri = petri;
        room = petri.api.create("{'running':true}");
        rate = petri.api.get(room.path()).json().get("rate").asDouble();
        player = new LoadClient().join(generator, petri.socketUri(room)).awaitSnapshot();
        player.sendAndWait(MeasuredServer.SCATTER);
        beginWindow();
    }

    void act() {
        turns++;
        time("edit", () -> Api.soon(player.send(PASTE)) != null);
        time("undo", () -> Api.soon(player.send(Undo.OWN)) != null);
        time("export", () -> petri.api.get(room.path() + "/pattern.rle").status() == 200);
        long nanos = System.nanoTime() - windowBegan;
        if (nanos >= RATE_WINDOW.toNanos()) {
            double windowRate = (player.moment().generation() - windowGeneration) * 1e9 / nanos;
            leastRate = Double.isNaN(leastRate) ? windowRate : Math.min(leastRate, windowRate);
            beginWindow();
        }
    }

    void report() {
        Report.line("A bystander edited, undid and exported %d times", turns);
        worstSeconds.forEach((what, seconds) ->
                Report.atMost("A bystander's worst wait for an " + what + ", in s", seconds, GOAL_SECONDS));
        Report.atMost("A bystander's requests that were refused or unanswered", failures, 0);
        Report.atLeast("A bystander's room at its slowest, times its rate", leastRate / rate, GOAL_SHARE_OF_RATE);
    }

    @Override
    public void close() throws IOException {
        generator.close();
        petri.delete(room);
    }

    private void beginWindow() {
        windowBegan = System.nanoTime();
        windowGeneration = player.moment().generation();
    }

    private void time(String what, BooleanSupplier request) {
        long began = System.nanoTime();
        try {
            failures += request.getAsBoolean() ? 0 : 1;
        } catch (CompletionException refusedOrUnanswered) {
            failures++;
        }
        worstSeconds.merge(what, (System.nanoTime() - began) / 1e9, Math::max);
    }
}
