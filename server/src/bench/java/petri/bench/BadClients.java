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
import petri.limits.Limit;

/** The soak's clients that stall, flood and drop their connections, in one busy room with some healthy viewers. */
final class BadClients {
    private static final int SIDE = 512;
    private static final World WORLD = World.torus(SIDE, SIDE);
    private static final int HEALTHY_VIEWERS = 4;
    private static final int FLOOD_MESSAGES = 3000;

    private record ScheduledTask(long dueAt, Timing.Task task) {}

    private final MeasuredServer petri;
    private final LoadGenerator generator;
    private final Api.Made room;
    private final List<LoadClient> healthy = new ArrayList<>();
    private final Queue<ScheduledTask> scheduled = new PriorityQueue<>(Comparator.comparingLong(ScheduledTask::dueAt));
    private final Map<String, Integer> counts = new TreeMap<>();

    BadClients(MeasuredServer petri, LoadGenerator generator) throws IOException {
        this.petri = petri;
        this.generator = generator;
        room = petri.createTorus(SIDE, Deliveries.RATE);
        for (int i = 0; i < HEALTHY_VIEWERS; i++) {
            healthy.add(viewerWithBoard());
        }
        petri.run(generator, room);
    }

    Map<String, Integer> counts() {
        return counts;
    }

    void act(int second) throws IOException {
        while (!scheduled.isEmpty() && scheduled.peek().dueAt <= System.nanoTime()) {
            scheduled.remove().task.run();
        }
        LoadClient viewer = healthy.get(second % HEALTHY_VIEWERS);
        if (second % 15 == 0) {
            viewer.sendAndWait(MeasuredServer.SCATTER);
        }
        verify(viewer, "healthy boards verified");
        dropConnections();
        visitNewRoom(second % 2 == 0);
        switch (second % 5) {
            case 0 -> stallAndResume();
            case 1 -> stallUntilDropped();
            case 2 -> flood(i -> "{\"type\":\"toggle\",\"id\":%d,\"x\":%1$d,\"y\":7}".formatted(i + 1));
            case 3 -> flood(i -> "not JSON");
            default -> flood(i -> "{\"type\":\"cursor\",\"x\":%d,\"y\":7}".formatted(i % SIDE));
        }
    }

    private void dropConnections() throws IOException {
        generator.connect(petri.socketUri(room), new LoadClient()).drop();
        new LoadClient().join(generator, petri.socketUri(room)).socket().drop();
        later(2, new LoadClient().join(generator, petri.socketUri(room)).socket()::drop);
        count("dropped connections", 3);
    }

    /** The room is deleted under its player, or else hibernates, is woken, and hibernates again. */
    private void visitNewRoom(boolean deleted) throws IOException {
        Api.Made newRoom = petri.api.create("{'running':true}");
        LoadClient player =
                new LoadClient().join(generator, petri.socketUri(newRoom)).awaitSnapshot();
        player.sendAndWait(MeasuredServer.SCATTER);
        if (deleted) {
            later(3, () -> petri.delete(newRoom));
        } else {
            later(3, player.socket()::drop);
            later(Limit.HIBERNATE_SECONDS.defaultValue() + 10, () -> petri.run(generator, newRoom));
        }
        count("rooms", 1);
    }

    private void stallAndResume() throws IOException {
        LoadClient viewer = viewerWithBoard();
        viewer.socket().setReading(false);
        later(10, () -> viewer.socket().setReading(true));
        later(14, () -> {
            verify(viewer, "boards verified after a stall");
            count("skips to a snapshot", viewer.snapshots() - 1);
            viewer.socket().drop();
        });
    }

    private void stallUntilDropped() throws IOException {
        LoadSocket socket = viewerWithBoard().socket();
        socket.setReading(false);
        later(60, socket::drop);
        count("stalls for good", 1);
    }

    private void flood(IntFunction<String> message) throws IOException {
        LoadSocket socket = new LoadClient()
                .join(generator, petri.socketUri(room))
                .awaitSnapshot()
                .socket();
        IntStream.range(0, FLOOD_MESSAGES).mapToObj(message).forEach(socket::send);
        later(2, socket::drop);
        count("floods", 1);
    }

    private LoadClient viewerWithBoard() throws IOException {
        return new LoadClient(LoadClient.FrameListener.NONE, WORLD)
                .join(generator, petri.socketUri(room))
                .awaitSnapshot();
    }

    private void verify(LoadClient viewer, String what) {
        assertThat(viewer.socket().isOpen())
                .as("a viewer that reads is still connected")
                .isTrue();
        count(petri.verifyUnlessBusy(room, WORLD, viewer) ? what : "boards that the server was too busy to verify", 1);
    }

    private void later(int seconds, Timing.Task task) {
        scheduled.add(new ScheduledTask(System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds), task));
    }

    private void count(String what, int more) {
        counts.merge(what, more, Integer::sum);
    }
}
