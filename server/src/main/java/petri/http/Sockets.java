package petri.http;

import static java.util.Objects.requireNonNull;

import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsConnectContext;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.game.Cause;
import petri.game.Refusal;
import petri.protocol.ClientMessageReader;
import petri.protocol.CloseCode;
import petri.room.Connection;
import petri.room.Limits;
import petri.room.Meters;
import petri.room.Rooms;
import petri.room.Services;
import petri.room.Threads;
import petri.room.Throttle;

/** The WebSocket route: admits sockets within the limits, and closes those that are silent or flood. */
final class Sockets implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Sockets.class);
    private static final String ROUTE = "/ws/rooms/{id}";
    private static final String ADDRESS = "petri.address";
    /** Besides commands, a page sends cursors, views and reports of its progress. */
    private static final int OTHER_MESSAGES_PER_SECOND = 100;

    private static final int CHARACTERS_PER_MESSAGE = 16 * 1024;
    private static final int BURST_SECONDS = 10;

    private record Client(String key, String address, JettySocket socket, Connection connection, AtomicInteger age) {}

    private final Rooms rooms;
    private final Limits limits;
    private final Meters meters;
    private final Callers callers;
    private final Guard guard;
    private final ClientMessageReader reader;
    private final Throttle messages;
    private final AtomicLong largeBytesLeft;
    private final Map<Session, Client> clients = new ConcurrentHashMap<>();
    private final Map<String, Integer> countByAddress = new ConcurrentHashMap<>();
    private final ScheduledExecutorService watchdog =
            Executors.newSingleThreadScheduledExecutor(Threads.named("socket-watchdog"));

    Sockets(Rooms rooms, Services services, Callers callers, Guard guard) {
        this.rooms = rooms;
        this.limits = services.limits();
        this.meters = services.meters();
        this.callers = callers;
        this.guard = guard;
        largeBytesLeft = new AtomicLong(limits.transferMib * Limits.MIB);
        reader = new ClientMessageReader(limits.jsonDepth, limits.commandCells);
        messages = new Throttle(
                limits,
                2L * limits.commandsPerSecond + OTHER_MESSAGES_PER_SECOND,
                Duration.ofSeconds(1),
                BURST_SECONDS,
                "This connection sends far more than the limit (--commands-per-second)");
        meters.registry.gaugeMapSize("petri.viewers", List.of(), clients);
        var unused =
                watchdog.scheduleWithFixedDelay(() -> clients.values().forEach(this::watch), 1, 1, TimeUnit.SECONDS);
    }

    void addTo(RoutesConfig routes) {
        routes.wsBeforeUpgrade(ROUTE, context -> {
            callers.requireOwnOrigin(context);
            context.attribute(ADDRESS, callers.address(context));
        });
        routes.ws(ROUTE, socket -> {
            socket.onConnect(this::open);
            socket.onMessage(context -> with(context, client -> receive(client, context.message())));
            socket.onBinaryMessage(
                    context -> with(context, client -> within(client, 1, client.connection()::onBinary)));
            socket.onPong(context -> with(context, client -> client.socket().heard()));
            socket.onClose(this::forget);
            socket.onError(this::forget);
        });
    }

    /** Gives the close frames a moment to leave, since stopping Jetty would drop them. */
    @Override
    public void close() {
        watchdog.shutdownNow();
        clients.values().forEach(client -> client.socket().close(CloseCode.RESTARTING));
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(500);
        while (!clients.isEmpty() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
    }

    private void open(WsConnectContext context) {
        String address = requireNonNull(context.<String>attribute(ADDRESS));
        String code = context.pathParam("id");
        JettySocket socket = new JettySocket(context.session, largeBytesLeft);
        Connection connection = new Connection(
                socket,
                (number, entering, hello) ->
                        guard.withRoom(address, code, id -> rooms.entranceTo(id).enter(number, entering, hello)),
                reader,
                meters);
        Client client = new Client(context.sessionId(), address, socket, connection, new AtomicInteger());
        clients.put(context.session, client);
        int fromAddress = countByAddress.merge(address, 1, Integer::sum);
        within(client, 1, () -> {
            guard.countRequest(address);
            Refusal.unless(
                    clients.size() <= limits.connections,
                    Cause.SERVER_FULL,
                    "The server has its " + limits.connections + " connections (--max-connections)");
            Refusal.unless(
                    limits.noRateLimits || fromAddress <= limits.connectionsPerAddress,
                    Cause.RATE_LIMITED,
                    "Your address has its " + limits.connectionsPerAddress
                            + " connections (--connections-per-address)");
        });
    }

    private void receive(Client client, String text) {
        within(
                client,
                1 + text.length() / CHARACTERS_PER_MESSAGE,
                () -> client.connection().onText(text));
    }

    /** Does something for a client at a cost against its flood limit, and closes it on a refusal. */
    private void within(Client client, int cost, Runnable action) {
        try {
            messages.spend(client.key(), cost);
            action.run();
        } catch (Refusal refusal) {
            client.connection().refuse(refusal);
        }
    }

    private void with(WsContext context, Consumer<Client> action) {
        Optional.ofNullable(clients.get(context.session)).ifPresent(action);
    }

    private void forget(WsContext context) {
        Client client = clients.remove(context.session);
        if (client != null) {
            countByAddress.computeIfPresent(client.address(), (address, count) -> count == 1 ? null : count - 1);
            client.connection().onClose();
        }
    }

    private void watch(Client client) {
        try {
            int age = client.age().incrementAndGet();
            if (client.socket().isSilent(age, limits.silenceSeconds)) {
                client.connection()
                        .refuse(new Refusal(
                                Cause.TOO_FAR_BEHIND,
                                "This connection has read nothing for " + limits.silenceSeconds
                                        + " s (--silence-seconds)"));
            } else if (age == limits.helloSeconds + 1 && !client.connection().hasSpoken()) {
                client.connection()
                        .refuse(new Refusal(
                                Cause.BAD_HELLO,
                                "No hello came within " + limits.helloSeconds + " s (--hello-seconds)"));
            }
        } catch (RuntimeException e) {
            // An exception would cancel the watchdog for good.
            LOG.warn("Watching a socket failed", e);
        }
    }
}
