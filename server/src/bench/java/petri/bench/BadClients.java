package petri.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import petri.Api;
import petri.life.World;

/** The soak's visitors. Healthy viewers share one busy room with all the ill-behaved ones. */
final class BadClients {
    private static final int SIDE = 512;
    private static final World WORLD = World.torus(SIDE, SIDE);
    private static final int HEALTHY_VIEWERS = 4;
    private static final int FLOOD_MESSAGES = 3000;

    private record Errand(long dueAt, Timing.Task task) {}

    private final MeasuredServer petri;
    private final Crowd crowd;
    private final Api.Made room;
    private final List<Visitor> healthy = new ArrayList<>();
    private final Queue<Errand> errands = new PriorityQueue<>(Comparator.comparingLong(Errand::dueAt));
    private final Map<String, Integer> tally = new TreeMap<>();

    BadClients(MeasuredServer petri, Crowd crowd) throws IOException {
        this.petri = petri;
        this.crowd = crowd;
        room = petri.createTorus(SIDE, Deliveries.RATE);
        for (int i = 0; i < HEALTHY_VIEWERS; i++) {
            healthy.add(keeper());
        }
        petri.run(crowd, room);
    }

    Map<String, Integer> tally() {
        return tally;
    }

    void act(int second) throws IOException {
        while (!errands.isEmpty() && errands.peek().dueAt <= System.nanoTime()) {
            errands.remove().task.run();
        }
        Visitor viewer = healthy.get(second % HEALTHY_VIEWERS);
        if (second % 15 == 0) {
            viewer.order(MeasuredServer.SCATTER);
        }
        verify(viewer, "healthy boards verified");
        dropConnections();
        visitNewRoom(second % 2 == 0);
        switch (second % 5) {
            case 0 -> stallAndResume();
            case 1 -> stallForGood();
            case 2 -> flood(i -> "{\"type\":\"toggle\",\"id\":%d,\"x\":%1$d,\"y\":7}".formatted(i + 1));
            case 3 -> flood(i -> "not JSON");
            default -> flood(i -> "{\"type\":\"cursor\",\"x\":%d,\"y\":7}".formatted(i % SIDE));
        }
    }

    private void dropConnections() throws IOException {
        crowd.connect(petri.socket(room), new Visitor()).drop();
        new Visitor().join(crowd, petri.socket(room)).link().drop();
        later(2, new Visitor().join(crowd, petri.socket(room)).link()::drop);
        count("dropped connections", 3);
    }

    /** The room is deleted under its player, or else hibernates, is woken, and hibernates again. */
    private void visitNewRoom(boolean deleted) throws IOException {
        Api.Made passing = petri.api.create("{'running':true}");
        Visitor player = new Visitor().join(crowd, petri.socket(passing)).awaitArrival();
        player.order(MeasuredServer.SCATTER);
        if (deleted) {
            later(3, () -> petri.delete(passing));
        } else {
            later(3, player.link()::drop);
            later(15, () -> petri.run(crowd, passing));
        }
        count("rooms", 1);
    }

    private void stallAndResume() throws IOException {
        Visitor viewer = keeper();
        viewer.link().setReading(false);
        later(10, () -> viewer.link().setReading(true));
        later(14, () -> {
            verify(viewer, "boards verified after a stall");
            count("skips to a snapshot", viewer.snapshots() - 1);
            viewer.link().drop();
        });
    }

    private void stallForGood() throws IOException {
        LoadSocket link = keeper().link();
        link.setReading(false);
        later(60, link::drop);
        count("stalls for good", 1);
    }

    private void flood(IntFunction<String> message) throws IOException {
        LoadSocket link =
                new Visitor().join(crowd, petri.socket(room)).awaitArrival().link();
        IntStream.range(0, FLOOD_MESSAGES).mapToObj(message).forEach(link::send);
        later(2, link::drop);
        count("floods", 1);
    }

    private Visitor keeper() throws IOException {
        return new Visitor(Visitor.Tap.NONE, WORLD)
                .join(crowd, petri.socket(room))
                .awaitArrival();
    }

    private void verify(Visitor viewer, String what) {
        assertThat(viewer.link().isOpen())
                .as("a viewer that reads is still connected")
                .isTrue();
        petri.verify(room, WORLD, viewer);
        count(what, 1);
    }

    private void later(int seconds, Timing.Task task) {
        errands.add(new Errand(System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds), task));
    }

    private void count(String what, int more) {
        tally.merge(what, more, Integer::sum);
    }
}
