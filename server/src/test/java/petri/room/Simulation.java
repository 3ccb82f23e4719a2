package petri.room;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import petri.client.RoomClient;
import petri.client.Transport;
import petri.directory.LocalRoom;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Settings;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.protocol.ClientMessage;
import petri.protocol.ClientMessageReader;
import petri.runtime.Meters;
import petri.server.RoomSystem;

/** A real room and real clients with no threads, no clock, no network and no disk. */
final class Simulation {
    static final ClientMessageReader READER = new ClientMessageReader(16, 20_000);
    private static final Meters METERS = new Meters(new CompositeMeterRegistry());

    private record Alarm(long at, Runnable task) {}

    final SimulatedStore store = new SimulatedStore();
    final List<SimulatedWire> wires = new ArrayList<>();
    final Queue<Runnable> workers = new ArrayDeque<>();
    final RoomSystem system;
    private final Random random;
    private final List<Alarm> alarms = new ArrayList<>();
    private LocalRoom room;
    private long now;

    Simulation(Settings settings, Random random) {
        this.random = random;
        // The history limit sets how often checkpoints are taken; the simulated store prunes nothing.
        Limits limits = Limits.DEFAULT
                .withoutRateLimits()
                .with(Limit.BOARD_MIB, 1 << 20)
                .with(Limit.HISTORY_KIB, 8);
        system = new RoomSystem(limits, store, BotLauncher.NONE, METERS, () -> now, random, workers::add);
        system.creator().create(settings, null);
    }

    RoomClient join(ClientMessage.Hello hello, RoomClient.Listener listener) {
        RoomClient client = new RoomClient(
                this::connect,
                hello,
                listener,
                (millis, task) -> alarms.add(new Alarm(now + TimeUnit.MILLISECONDS.toNanos(millis), task)),
                random);
        CompletableFuture<RoomClient> joined = client.join();
        settle();
        assertThat(joined).isCompleted();
        return client;
    }

    SimulatedWire connect(Transport.Receiver receiver) {
        SimulatedWire wire = new SimulatedWire(
                receiver,
                (connection, socket, hello) -> {
                    if (room == null || room.ended().isDone()) {
                        room = system.loader().load(store.room.id());
                    }
                    Refusal.unless(room.join(connection, socket, hello), ErrorCode.RESTARTING, "Ending");
                    return room;
                },
                METERS);
        wires.add(wire);
        return wire;
    }

    void turn() {
        if (room != null) {
            room.room().turn();
        }
    }

    void pass(long millis) {
        now += TimeUnit.MILLISECONDS.toNanos(millis);
        List<Alarm> due = alarms.stream().filter(alarm -> alarm.at() <= now).toList();
        alarms.removeAll(due);
        due.forEach(alarm -> alarm.task().run());
    }

    /** The room vanishes. A write that was under way may still reach the disk. */
    void crash() {
        room = null;
        workers.clear();
        List.copyOf(wires).forEach(wire -> wire.cut(false));
    }

    /** Delivers and stores everything, without time passing. */
    void settle() {
        for (int quietRounds = 0; quietRounds < 2; ) {
            turn();
            boolean busy = store.finishWrite(SimulatedStore.Outcome.STORED) | work();
            wires.removeIf(SimulatedWire::isBroken);
            for (SimulatedWire wire : List.copyOf(wires)) {
                while (wire.deliverToServer() | wire.deliverToClient()) {
                    busy = true;
                }
            }
            quietRounds = busy ? 0 : quietRounds + 1;
        }
    }

    boolean work() {
        Runnable task = workers.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }
}
