package petri.room;

import java.util.Random;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/**
 * What every room uses from outside.
 *
 * @param clock nanoseconds since the server started
 * @param random the source of tokens and seeds
 * @param workers runs replays and other reads, off the rooms' threads
 */
public record Services(
        Limits limits,
        RoomStore store,
        BotLauncher bots,
        Meters meters,
        LongSupplier clock,
        Random random,
        Executor workers,
        History history,
        BoardMemory memory,
        PlayerThrottles throttles) {
    public static Services of(
            Limits limits,
            RoomStore store,
            BotLauncher bots,
            Meters meters,
            LongSupplier clock,
            Random random,
            Executor workers) {
        return new Services(
                limits,
                store,
                bots,
                meters,
                clock,
                random,
                workers,
                new History(store, limits),
                new BoardMemory(limits),
                new PlayerThrottles(limits));
    }
}
