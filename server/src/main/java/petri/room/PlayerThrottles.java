package petri.room;

import java.time.Duration;

/** The limits on how fast each player of each room may go. */
public final class PlayerThrottles {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final int BURST_SECONDS = 4;

    private final Throttle commands;
    private final Throttle cells;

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
    }

    void spendCommand(String key) {
        commands.spend(key, 1);
    }

    void spendCells(String key, long count) {
        cells.spend(key, count);
    }
}
