package petri.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import petri.Api;
import petri.client.RoomClient;
import petri.client.WebSocketTransport;
import petri.game.command.Toggle;
import petri.life.CellList;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.runtime.Threads;

/**
 * A player who keeps toggling new cells in rows of their own, several at a time. On a paused board, a command that is
 * lost or applied twice leaves its cell dead. Like a balancer, each reconnect goes to the next node.
 */
final class EditingClient implements AutoCloseable {
    static final int SIDE = 512;
    static final String ROOM = "{'width':512,'height':512}";

    private static final int ROWS = 100;
    private static final int IN_FLIGHT = 4;
    private static final long PAUSE_MILLIS = 10;

    final RoomClient client;

    private final int firstCell;
    private final List<CompletableFuture<ServerMessage.Ack>> answers = new CopyOnWriteArrayList<>();
    private final AtomicInteger connections = new AtomicInteger();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Threads.named("editor"));
    private boolean resting;

    /** Starts on the node with its own number. */
    EditingClient(Api.Made room, int number, List<? extends Api> nodes) {
        firstCell = number * ROWS * SIDE;
        client = new RoomClient(
                receiver -> new WebSocketTransport(nodes.get((number + connections.getAndIncrement()) % nodes.size())
                                .link(room))
                        .connect(receiver),
                ClientMessage.Hello.player("Editor " + number),
                new RoomClient.Listener() {},
                (millis, task) -> RoomClient.Timer.REAL.after(Math.min(millis, 200), task),
                new Random(number));
        Api.soon(client.join());
        var unused = timer.scheduleWithFixedDelay(this::toggle, 0, PAUSE_MILLIS, TimeUnit.MILLISECONDS);
    }

    long acknowledged() {
        return answers.stream().filter(CompletableFuture::isDone).count();
    }

    int connections() {
        return connections.get();
    }

    long epoch() {
        return client.read(replica -> replica.welcome().epoch());
    }

    void awaitProgress() {
        long wanted = answers.size() + 2L * IN_FLIGHT;
        Api.eventually(() -> assertThat(acknowledged()).isGreaterThanOrEqualTo(wanted));
    }

    /** Stops, waits for every ack, and returns the cells that must be alive, numbered by row and column. */
    List<Integer> finish() {
        synchronized (this) {
            resting = true;
        }
        assertThat(answers.stream().map(Api::soon).map(ServerMessage.Ack::edit)).isSorted();
        return IntStream.range(firstCell, firstCell + answers.size()).boxed().toList();
    }

    List<Integer> liveCells() {
        List<Integer> cells = new ArrayList<>();
        client.read(replica -> CellList.copyOf(replica.board())).forEach((x, y, colour) -> cells.add(y * SIDE + x));
        return cells;
    }

    @Override
    public void close() {
        timer.shutdownNow();
        client.close();
    }

    private synchronized void toggle() {
        if (!resting && answers.size() - acknowledged() < IN_FLIGHT) {
            int cell = firstCell + answers.size();
            answers.add(client.send(new Toggle(cell % SIDE, cell / SIDE)));
        }
    }
}
