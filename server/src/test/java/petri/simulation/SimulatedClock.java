package petri.simulation;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import petri.client.RoomClient;
import petri.runtime.NanoClock;

/** Time that passes only when the simulation says, with the clients' timers. */
final class SimulatedClock implements NanoClock, RoomClient.Timer {
    private record Alarm(long at, Runnable task) {}

    private final List<Alarm> alarms = new ArrayList<>();

    /** The caches of the rate limiters read it from their own threads. */
    private volatile long now;

    private Thread slowThread;
    private long slowNanos;

    @Override
    public long now() {
        if (Thread.currentThread() == slowThread) {
            now += slowNanos;
        }
        return now;
    }

    /** Runs a task that finds this much time gone whenever it reads the clock. */
    void runSlowly(long millis, Runnable task) {
        slowNanos = TimeUnit.MILLISECONDS.toNanos(millis);
        slowThread = Thread.currentThread();
        task.run();
        slowThread = null;
    }

    Instant instant() {
        return Instant.EPOCH.plusNanos(now);
    }

    @Override
    public void after(long millis, Runnable task) {
        alarms.add(new Alarm(now + TimeUnit.MILLISECONDS.toNanos(millis), task));
    }

    /** Moves on to a time, unless that has passed, and runs the timers that are due. */
    void advanceTo(long time) {
        now = Math.max(now, time);
        List<Alarm> due = alarms.stream().filter(alarm -> alarm.at() <= now).toList();
        alarms.removeAll(due);
        due.forEach(alarm -> alarm.task().run());
    }
}
