package petri.room;

import java.time.Duration;

/** The limits on how fast each player of each room may go. */
public final class PlayerThrottles {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final int BURST_SECONDS = 4;
    /** Refusals are journalled, so without a limit even a spectator could push a room's history out. */
    private static final int REFUSALS_PER_MINUTE = 300;

    private final Throttle commands;
    private final Throttle cells;
    private final Throttle refusals;

    public PlayerThrottles(Limits limits) {
        commands = new Throttle(
                limits,
                limits.commandsPerSecond,
                SECOND,
                BURST_SECONDS,
                "More than " + limits.commandsPerSecond + " commands a second (--commands-per-second)");
        cells = new Throttle(
                limits,
                limits.cellsPerSecond,
                SECOND,
                BURST_SECONDS,
                "More than " + limits.cellsPerSecond + " cells a second (--cells-per-second); wait a moment");
        refusals = new Throttle(
                limits,
                REFUSALS_PER_MINUTE,
                Duration.ofMinutes(1),
                1,
                "More than " + REFUSALS_PER_MINUTE + " refused commands a minute");
    }

    void spendRefusal(String key) {
        refusals.spend(key, 1);
    }

    void spendCommand(String key) {
        commands.spend(key, 1);
    }

    void spendCells(String key, long count) {
        cells.spend(key, count);
    }
}
