package petri.cli;

import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.cluster.Node;
import petri.http.ServerInfo;
import petri.http.WebServer;
import petri.room.Limits;
import petri.room.Meters;
import petri.room.RoomLoader;
import petri.room.RoomStore;
import petri.room.Rooms;
import petri.room.Services;
import petri.room.StorageException;
import petri.room.Threads;
import petri.store.Database;
import petri.store.Leases;
import petri.store.Postgres;
import petri.store.ServiceUrl;
import petri.store.SqlRoomStore;

/** A running server: its storage, its rooms and its port, wired together. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);
    private static final int WORKER_QUEUE = 64;

    /** Undoes the start, last part first. */
    private final Deque<Runnable> closers = new ArrayDeque<>();

    private final WebServer web;

    Server(ServeCommand flags, String openCommand) {
        try {
            web = start(flags, openCommand);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public String url() {
        return web.localUrl();
    }

    ServerInfo info() {
        return web.info();
    }

    /** Saves every room, and closes the sockets with 1012. */
    @Override
    public synchronized void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }

    private WebServer start(ServeCommand flags, String openCommand) {
        Limits limits = flags.limits;
        PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Stream.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new FileDescriptorMetrics())
                .forEach(binder -> binder.bindTo(registry));
        Meters meters = new Meters(registry);

        ClusterOptions cluster = flags.cluster;
        Postgres postgres = cluster.database == null ? null : new Postgres(ServiceUrl.postgres(cluster.database));
        ServiceUrl redis = cluster.redis == null ? null : ServiceUrl.redis(cluster.redis);
        Database database = postgres == null
                ? flags.data.folder().open()
                : redis == null ? postgres.openAlone() : postgres.openAsNode();
        SqlRoomStore store = new SqlRoomStore(database, limits, meters, InstantSource.system());
        closers.push(store::close);
        ExecutorService workers = Threads.pool("replay", limits.replays, WORKER_QUEUE);
        closers.push(workers::shutdownNow);
        BotPool bots = new BotPool(limits, meters);
        closers.push(bots::close);
        long startedAt = System.nanoTime();
        Services services = Services.of(
                limits, store, bots, meters, () -> System.nanoTime() - startedAt, new SecureRandom(), workers);
        Optional<Node> node = postgres == null || redis == null
                ? Optional.empty()
                : Optional.of(joinCluster(postgres.leases(Duration.ofSeconds(cluster.leaseSeconds)), redis, services));
        Rooms rooms = node.map(Node::rooms).orElseGet(() -> ownRooms(services));
        if (limits.expireDays > 0) {
            expireHourly(store, Duration.ofDays(limits.expireDays));
        }

        WebServer started = new WebServer(
                flags.network,
                rooms,
                services,
                new WebServer.Reports(
                        Petri.version(),
                        openCommand,
                        registry::scrape,
                        () -> rooms.isStopping()
                                ? Optional.of("The server is stopping")
                                : node.flatMap(Node::trouble)));
        closers.push(started::close);
        closers.push(rooms::stop);
        return started;
    }

    private static Rooms ownRooms(Services services) {
        RoomLoader loader = new RoomLoader(services);
        return new Rooms(id -> loader.load(id).start(), services);
    }

    private Node joinCluster(Leases leases, ServiceUrl redis, Services services) {
        closers.push(leases::close);
        Node node = new Node(leases, redis, services);
        closers.push(node::close);
        node.start();
        return node;
    }

    private void expireHourly(RoomStore store, Duration unused) {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Threads.named("expiry"));
        closers.push(timer::shutdownNow);
        var schedule = timer.scheduleWithFixedDelay(
                () -> {
                    try {
                        store.deleteUnusedFor(unused).forEach(id -> LOG.info("Room {} has expired", id));
                    } catch (StorageException e) {
                        LOG.warn("Expiring rooms failed: {}", e.getMessage());
                    }
                },
                0,
                1,
                TimeUnit.HOURS);
        closers.push(() -> schedule.cancel(false));
    }
}
