package petri.http.socket;

import static java.util.Objects.requireNonNull;

import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsConnectContext;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jetty.websocket.api.Session;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.classroom.ClassSystem;
import petri.directory.ClientConnection;
import petri.directory.RoomIds;
import petri.directory.RoomRegistry;
import petri.directory.SocketReceiver;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.http.request.Callers;
import petri.http.request.RequestLimits;
import petri.ladder.Matchmaker;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.limits.RateLimiters;
import petri.protocol.ClientMessage;
import petri.protocol.ClientMessageReader;
import petri.protocol.CloseCode;
import petri.ruling.Rulings;
import petri.runtime.HeapExhaustion;
import petri.runtime.Meters;
import petri.runtime.RateLimiter;
import petri.runtime.Threads;

/** The WebSocket routes: admits sockets within the limits, and closes those that are silent or flood. */
public final class SocketRoutes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SocketRoutes.class);
    private static final String ADDRESS = "petri.address";
    /** Besides commands, a page sends cursors, views and reports of its progress. */
    private static final int OTHER_MESSAGES_PER_SECOND = 100;

    private static final int CHARACTERS_PER_MESSAGE = 16 * 1024;
    private static final int BURST_SECONDS = 10;
    /** How often the limit on wrong codes is told that an address is still in a room. */
    private static final int PRESENCE_SECONDS = 60;

    /** A pupil has a socket of each kind, so each kind has its own limit for an address. */
    private enum Route {
        ROOM("/ws/rooms/{id}", Limit.CONNECTIONS_PER_ADDRESS),
        CLASS("/ws/classes/{id}", Limit.CLASS_CONNECTIONS_PER_ADDRESS);

        final String path;
        final Limit perAddress;

        Route(String path, Limit perAddress) {
            this.path = path;
            this.perAddress = perAddress;
        }
    }

    private record Source(Route route, String address) {}

    private record Client(
            String key,
            Source source,
            String code,
            JettySocket socket,
            ClientConnection connection,
            AtomicInteger age,
            BanWatch bans) {}

    private final RoomRegistry rooms;
    private final Matchmaker matchmaker;
    private final Supplier<Rulings> rulings;
    private final ClassSystem classes;
    private final Limits limits;
    private final Meters meters;
    private final Callers callers;
    private final RequestLimits requests;
    private final ClientMessageReader reader;
    private final RateLimiter messages;
    private final AtomicLong largeBytesLeft;
    private final Map<Session, Client> clients = new ConcurrentHashMap<>();
    private final Map<Source, Integer> countByAddress = new ConcurrentHashMap<>();
    private final ScheduledExecutorService watchdog = Threads.timer("socket-watchdog");

    public SocketRoutes(
            RoomRegistry rooms,
            Matchmaker matchmaker,
            Supplier<Rulings> rulings,
            ClassSystem classes,
            Limits limits,
            RateLimiters limiters,
            Meters meters,
            Callers callers,
            RequestLimits requests) {
        this.rooms = rooms;
        this.matchmaker = matchmaker;
        this.rulings = rulings;
        this.classes = classes;
        this.limits = limits;
        this.meters = meters;
        this.callers = callers;
        this.requests = requests;
        largeBytesLeft = new AtomicLong(limits.get(Limit.TRANSFER_MIB) * Limits.MIB);
        reader = new ClientMessageReader(limits.get(Limit.JSON_DEPTH), limits.get(Limit.COMMAND_CELLS));
        messages = limiters.create(
                2L * limits.get(Limit.COMMANDS_PER_SECOND) + OTHER_MESSAGES_PER_SECOND,
                Duration.ofSeconds(1),
                BURST_SECONDS,
                "This connection sends far more than the limit (--commands-per-second)");
        meters.gauge("petri.viewers", "Open sockets", clients::size);
        var unused =
                watchdog.scheduleWithFixedDelay(() -> clients.values().forEach(this::watch), 1, 1, TimeUnit.SECONDS);
    }

    public void addTo(RoutesConfig routes) {
        Stream.of(Route.values()).forEach(route -> add(route, routes));
    }

    private void add(Route route, RoutesConfig routes) {
        routes.wsBeforeUpgrade(route.path, context -> {
            callers.requireOwnOrigin(context);
            context.attribute(ADDRESS, callers.address(context));
        });
        routes.ws(route.path, socket -> {
            socket.onConnect(context -> open(route, context));
            socket.onMessage(context -> with(context, client -> receive(client, context.message())));
            socket.onBinaryMessage(
                    context -> with(context, client -> within(client, 1, client.connection()::onBinary)));
            socket.onPong(context -> with(context, client -> client.socket().heard()));
            socket.onClose(context -> with(context, SocketRoutes::end));
            socket.onError(context -> {
                HeapExhaustion.exitIfCauseOf(context.error());
                with(context, SocketRoutes::end);
            });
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

    private void open(Route route, WsConnectContext context) {
        String address = requireNonNull(context.<String>attribute(ADDRESS));
        String code = context.pathParam("id");
        JettySocket socket = new JettySocket(context.session, address, largeBytesLeft);
        Source source = new Source(route, address);
        ClientConnection.Joiner joiner = route == Route.ROOM ? roomJoiner(address, code) : classJoiner(address, code);
        BanWatch bans = new BanWatch(rulings);
        ClientConnection connection = new ClientConnection(socket, bans.guard(joiner), reader, meters);
        Client client = new Client(context.sessionId(), source, code, socket, connection, new AtomicInteger(), bans);
        clients.put(context.session, client);
        int fromAddress = countByAddress.merge(source, 1, Integer::sum);
        var unused = socket.freed().thenRun(() -> forget(context.session, client));
        within(client, 1, () -> {
            requests.countRequest(address);
            Refusal.unless(
                    clients.size() <= limits.get(Limit.CONNECTIONS),
                    ErrorCode.SERVER_FULL,
                    "The server has its " + limits.get(Limit.CONNECTIONS) + " connections (--max-connections)");
            Refusal.unless(
                    !limits.perClient() || fromAddress <= limits.get(route.perAddress),
                    ErrorCode.RATE_LIMITED,
                    "Your address has its " + limits.get(route.perAddress) + " connections (" + route.perAddress.flag()
                            + ")");
        });
    }

    private ClientConnection.Joiner roomJoiner(String address, String code) {
        return (number, socket, hello) -> {
            Optional<ClientMessage.Hello> forClassBoard = Optional.of(RoomIds.normalize(code))
                    .filter(RoomIds::isId)
                    .flatMap(id -> classes.access().checkHello(id, hello));
            forClassBoard.ifPresent(admitted -> {
                // A pupil plays under the class's name for them, and not under the one that they have sent.
                rulings.get().requireNameAllowed(admitted.name());
                requests.notePresence(address, code);
            });
            return requests.withCode(address, code, id -> {
                SocketReceiver room = rooms.joinerFor(id)
                        .join(number, socket, forClassBoard.orElseGet(() -> matchmaker.withPairedSeat(id, hello)));
                requests.notePresence(address, id);
                return room;
            });
        };
    }

    private ClientConnection.Joiner classJoiner(String address, String code) {
        return (number, socket, hello) -> requests.withClass(address, code, id -> {
            SocketReceiver audience = classes.audiences().join(id, number, socket, hello);
            requests.notePresence(address, id);
            return audience;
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

    private static void end(Client client) {
        client.connection().onClose();
        client.socket().onEnded();
    }

    /** Until now the socket has counted against the limits on connections. */
    private void forget(Session session, Client client) {
        clients.remove(session);
        countByAddress.computeIfPresent(client.source(), (source, count) -> count == 1 ? null : count - 1);
        client.connection().onClose();
    }

    private void watch(Client client) {
        try {
            int age = client.age().incrementAndGet();
            if (age % PRESENCE_SECONDS == 0 && client.connection().hasJoined()) {
                requests.notePresence(client.socket().address(), client.code());
            }
            client.bans().newBan().ifPresent(client.connection()::refuse);
            if (client.socket().isSilent(age, limits.get(Limit.SILENCE_SECONDS))) {
                client.connection()
                        .refuse(new Refusal(
                                ErrorCode.TOO_FAR_BEHIND,
                                "This connection has read nothing for " + limits.get(Limit.SILENCE_SECONDS)
                                        + " s (--silence-seconds)"));
            } else if (age == limits.get(Limit.HELLO_SECONDS) + 1
                    && !client.connection().hasSpoken()) {
                client.connection()
                        .refuse(new Refusal(
                                ErrorCode.BAD_HELLO,
                                "No hello came within " + limits.get(Limit.HELLO_SECONDS) + " s (--hello-seconds)"));
            }
        } catch (RuntimeException e) {
            // An exception would cancel the watchdog for good.
            LOG.warn("Watching a socket failed", e);
        }
    }
}
