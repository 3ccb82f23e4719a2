package petri.server;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.bot.Bot;
import petri.client.Transport;
import petri.directory.ClientConnection;
import petri.directory.LocalRoom;
import petri.game.BotLevel;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.room.BotLauncher;
import petri.room.Room;
import petri.runtime.Meters;
import petri.runtime.Threads;

/**
 * Runs a server's hosted bots on two threads: one reads their messages, and one thinks. Rooms that wake up bring their
 * bots back whatever the limit, so those past it wait in line for a place.
 */
final class BotPool implements BotLauncher, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BotPool.class);

    private final Limits limits;
    private final Meters meters;
    // A bot has one task at most in each of these, so the number of bots bounds their queues.
    private final ExecutorService reader = Threads.pool("bot-reader", 1, Integer.MAX_VALUE);
    private final ExecutorService thinker = Threads.pool("bot-thinker", 1, Integer.MAX_VALUE);
    private final Set<Bot> playing = new HashSet<>();
    private final Deque<Bot> waiting = new ArrayDeque<>();

    BotPool(Limits limits, Meters meters) {
        this.limits = limits;
        this.meters = meters;
    }

    @Override
    public synchronized boolean hasCapacity() {
        return playing.size() < limits.get(Limit.BOTS);
    }

    @Override
    public synchronized Runnable launch(Room room, String token, BotLevel level) {
        Transport transport =
                new InProcessTransport(ClientConnection.Joiner.to(new LocalRoom(room)), limits, meters, reader);
        Bot bot = new Bot(transport, level, token, thinker, match -> {});
        waiting.add(bot);
        startWaiting();
        return () -> stop(bot);
    }

    @Override
    public synchronized void close() {
        waiting.clear();
        List.copyOf(playing).forEach(this::stop);
        reader.shutdown();
        thinker.shutdown();
    }

    private synchronized void stop(Bot bot) {
        waiting.remove(bot);
        if (playing.remove(bot)) {
            // Closing takes the bot's lock, for which a room's thread must not wait.
            reader.execute(bot::close);
            startWaiting();
        }
    }

    private void startWaiting() {
        while (hasCapacity() && !waiting.isEmpty() && !reader.isShutdown()) {
            Bot bot = waiting.remove();
            playing.add(bot);
            var unused = bot.play().exceptionally(failure -> {
                LOG.error("A hosted bot failed", failure);
                return "";
            });
        }
    }
}
