package petri.limits;

import java.time.Duration;
import petri.runtime.RateLimiter;

/** The limits on how fast each player of each room may go. A key names the room and the player. */
public final class PlayerRateLimits {
    private static final Duration SECOND = Duration.ofSeconds(1);
    private static final int BURST_SECONDS = 4;

    /** Refusals are journalled, so without a limit even a spectator could push a room's history out. */
    private static final int REFUSALS_PER_MINUTE = 300;

    private final RateLimiter commands;
    private final RateLimiter cells;
    private final RateLimiter refusals;

    public PlayerRateLimits(Limits limits, RateLimiters limiters) {
        int cellRate = limits.get(Limit.CELLS_PER_SECOND);
        commands = limiters.create(
                Limit.COMMANDS_PER_SECOND,
                SECOND,
                BURST_SECONDS,
                "More than " + limits.get(Limit.COMMANDS_PER_SECOND) + " commands a second");
        cells = limiters.create(
                cellRate,
                SECOND,
                BURST_SECONDS,
                "More than " + cellRate + " cells a second (--cells-per-second); wait a moment");
        refusals = limiters.create(
                REFUSALS_PER_MINUTE,
                Duration.ofMinutes(1),
                1,
                "More than " + REFUSALS_PER_MINUTE + " refused commands a minute");
    }

    public void spendRefusal(String key) {
        refusals.spend(key, 1);
    }

    public void spendCommand(String key) {
        commands.spend(key, 1);
    }

    public void spendCells(String key, long count) {
        cells.spend(key, count);
    }
}
