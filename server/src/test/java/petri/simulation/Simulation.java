package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import petri.broadcast.ClientSocket;
import petri.client.Transport;
import petri.directory.ClientConnection;
import petri.directory.LocalRoom;
import petri.directory.RoomCreator;
import petri.directory.RoomHandle;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.settings.Settings;
import petri.journal.History;
import petri.journal.RoomStore;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.protocol.ClientMessage;
import petri.protocol.ClientMessageReader;
import petri.room.BotLauncher;
import petri.room.Supervisor;
import petri.ruling.Rulings;
import petri.runtime.Meters;
import petri.server.RoomSystem;

/** A real room on a simulated server, which has no threads, no network and no disk, and a clock of its own. */
final class Simulation {
    private static final Meters METERS = new Meters(new CompositeMeterRegistry());
    private static final int MOST_TURNS_AT_ONCE = 10_000;

    final SimulatedClock clock = new SimulatedClock();
    final SimulatedStore store;
    final Random random;

    private final List<SimulatedWire> wires = new ArrayList<>();
    private final Queue<Runnable> workers = new ArrayDeque<>();
    private final List<Object> outputs = new ArrayList<>();
    private final Limits limits;
    private final String roomId;
    final String hostToken;
    private RoomSystem system;
    private LocalRoom room;
    private SimulatedThread thread;
    private boolean givesExtraTurns;

    Simulation(Settings settings, Limits limits, Random random) {
        this.limits = limits;
        this.random = random;
        store = new SimulatedStore(limits, clock::instant, this::noteWrite);
        system = newSystem();
        RoomCreator.Created created = system.creator().create(settings, null);
        roomId = created.room().id();
        hostToken = created.hostToken();
    }

    /** From now on, checks for a missed wake-up whenever the room goes to sleep, and just before it wakes. */
    void giveExtraTurns() {
        givesExtraTurns = true;
    }

    RoomStore.StoredRoom storedRoom() {
        return store.get(roomId);
    }

    History history() {
        return system.history();
    }

    boolean isRoomLive() {
        return room != null && !room.ended().isDone();
    }

    SimulatedWire connect(Transport.Receiver receiver) {
        var reader = new ClientMessageReader(limits.get(Limit.JSON_DEPTH), limits.get(Limit.COMMAND_CELLS));
        var wire = new SimulatedWire(
                receiver, socket -> new ClientConnection(socket, this::join, reader, METERS), outputs::add);
        wires.add(wire);
        return wire;
    }

    /** Lets the room's thread run for one turn. False if it is asleep. */
    boolean turn() {
        if (!isRoomLive()) {
            return false;
        }
        boolean turned = thread.turnIfWoken();
        if (!turned && givesExtraTurns) {
            thread.checkNothingIsDue();
        }
        return turned;
    }

    /** Lets a worker do one task. False if there is none. */
    boolean work() {
        Runnable task = workers.poll();
        if (task != null) {
            task.run();
        }
        return task != null;
    }

    /** Time passes and nothing runs, as on a machine that is overloaded. */
    void freeze(long millis) {
        clock.advanceTo(clock.now() + TimeUnit.MILLISECONDS.toNanos(millis));
    }

    /** Time passes and the room's thread keeps its deadlines, but the network, the disk and the workers stand still. */
    void passStalled(long millis) {
        pass(millis, () -> repeat(this::turn));
    }

    /** Time passes, and everything happens as soon as it can. */
    void passSmoothly(long millis) {
        pass(millis, this::settle);
    }

    /** Delivers and stores everything, without time passing. */
    void settle() {
        repeat(() -> deliverAll() | store.finishWrite(SimulatedStore.Outcome.STORED) | work() | turn());
    }

    /** Has the live room store its present moment, as an HTTP route does. */
    void sync() {
        CompletableFuture<Void> stored = room.sync();
        settle();
        assertThat(stored).isCompleted();
    }

    /** The room ends in good order, as when its server stops. */
    void endRoom() {
        if (isRoomLive()) {
            room.end(new Refusal(ErrorCode.RESTARTING, "The server is stopping"));
        }
    }

    /** The server vanishes with all that it had in memory. A write that was under way may still reach the disk. */
    void crash() {
        room = null;
        workers.clear();
        system = newSystem();
        wires.forEach(wire -> wire.cut(false));
    }

    private RoomSystem newSystem() {
        return new RoomSystem(
                limits, store, BotLauncher.NONE, () -> Rulings.NONE, Supervisor.NONE, METERS, clock, random, task -> {
                    outputs.add("a task for a worker");
                    workers.add(task);
                });
    }

    private RoomHandle join(long connection, ClientSocket socket, ClientMessage.Hello hello) {
        if (!isRoomLive()) {
            room = system.loader().load(roomId);
            thread = new SimulatedThread(room.room(), clock, outputs);
        }
        Refusal.unless(room.join(connection, socket, hello), ErrorCode.RESTARTING, "The room is ending");
        return room;
    }

    /** A write that holds only a heartbeat or a thumbnail is housekeeping, which has no deadline of its own. */
    private void noteWrite(RoomStore.Batch batch) {
        if (batch.urgent()
                || !batch.entries().isEmpty()
                || !batch.summary().status().moment().equals(storedRoom().moment())) {
            outputs.add(batch);
        }
    }

    private void pass(long millis, Runnable catchUp) {
        long end = clock.now() + TimeUnit.MILLISECONDS.toNanos(millis);
        catchUp.run();
        while (clock.now() < end) {
            long next = isRoomLive() ? Math.min(end, thread.dueAt()) : end;
            if (givesExtraTurns && isRoomLive()) {
                clock.advanceTo(next - 1);
                thread.checkNothingIsDue();
            }
            clock.advanceTo(next);
            catchUp.run();
        }
    }

    private boolean deliverAll() {
        boolean delivered = false;
        wires.removeIf(SimulatedWire::isBroken);
        for (SimulatedWire wire : wires) {
            while (wire.deliverToServer() | wire.deliverToClient()) {
                delivered = true;
            }
        }
        return delivered;
    }

    private static void repeat(BooleanSupplier busy) {
        for (int turns = 0; busy.getAsBoolean(); turns++) {
            if (turns == MOST_TURNS_AT_ONCE) {
                throw new AssertionError("The room never goes to sleep");
            }
        }
    }
}
