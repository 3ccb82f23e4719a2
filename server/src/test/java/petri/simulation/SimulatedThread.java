package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import petri.room.Room;
import petri.runtime.NanoClock;

/** Stands in for a room's thread. It wakes only when that would: for a post, or at the deadline of the last turn. */
final class SimulatedThread {
    private final Room room;
    private final NanoClock clock;
    private final List<Object> outputs;
    private long dueAt;

    /** @param outputs where all that the room sends, writes or starts is noted */
    SimulatedThread(Room room, NanoClock clock, List<Object> outputs) {
        this.room = room;
        this.clock = clock;
        this.outputs = outputs;
        dueAt = clock.now();
    }

    long dueAt() {
        return dueAt;
    }

    /** Whether it took a turn. */
    boolean turnIfWoken() {
        if (!isWoken()) {
            return false;
        }
        dueAt = room.turn();
        outputs.clear();
        return true;
    }

    /**
     * Gives a sleeping room a turn that it did not ask for. Whatever it does in that turn is a missed wake-up, which in
     * a real server would wait for the next second's housekeeping.
     */
    void checkNothingIsDue() {
        if (room.ended().isDone() || isWoken()) {
            return;
        }
        outputs.clear();
        long wantedAt = room.turn();
        assertThat(outputs)
                .as("What the room did in a turn that it had not asked for")
                .isEmpty();
        assertThat(room.ended().isDone())
                .as("The room ended in a turn that it had not asked for")
                .isFalse();
        assertThat(wantedAt).as("A deadline that the room had not told of").isGreaterThanOrEqualTo(dueAt);
    }

    private boolean isWoken() {
        if (room.mailbox().await(0)) {
            dueAt = Math.min(dueAt, clock.now());
        }
        return !room.ended().isDone() && clock.now() >= dueAt;
    }
}
