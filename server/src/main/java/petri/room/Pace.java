package petri.room;

import java.util.concurrent.TimeUnit;
import petri.runtime.NanoClock;

/** When a room's next generations are due. A late room catches up a little; a very late one drops the debt and says so. */
final class Pace {
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    private static final long FRAME_NANOS = SECOND / 60;
    private static final long MAX_DEBT_NANOS = SECOND / 4;
    private static final long CALM_NANOS = 3 * SECOND;
    private static final int DROPS_FOR_OVERLOAD = 3;

    private long period;
    private long generationAt = NanoClock.NEVER;
    private long notBefore;
    private long droppedAt;
    private int drops;

    /** Follows the room's settings. */
    void set(boolean running, double rate, long now) {
        period = (long) (SECOND / rate);
        generationAt = running ? Math.min(generationAt, now + period) : NanoClock.NEVER;
        if (!running) {
            drops = 0;
        }
    }

    /** When the next tick is due, or the next slice of a long {@code step}. */
    long dueAt(boolean stepping) {
        return stepping ? notBefore : Math.max(generationAt, notBefore);
    }

    /** How many generations a tick that starts now should cover. */
    int owed(long now) {
        if (now - droppedAt > CALM_NANOS) {
            drops = 0;
        }
        if (now - generationAt > MAX_DEBT_NANOS) {
            generationAt = now - FRAME_NANOS;
            droppedAt = now;
            drops++;
        }
        return period >= FRAME_NANOS ? 1 : (int) ((now - generationAt) / period) + 1;
    }

    /** A room rests for as long as it stepped, which leaves the processor to the small rooms. */
    void stepped(int generations, long began, long ended) {
        notBefore = ended + (ended - began);
        if (generationAt != NanoClock.NEVER) {
            generationAt += generations * period;
            notBefore = period < FRAME_NANOS ? Math.max(notBefore, began + FRAME_NANOS) : notBefore;
        }
    }

    boolean isOverloaded() {
        return drops >= DROPS_FOR_OVERLOAD;
    }
}
