package petri.server;

import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import petri.classroom.BoardSupervisor;
import petri.classroom.ClassFeed;
import petri.classroom.ClassStore;
import petri.classroom.ClassSystem;
import petri.cluster.Node;
import petri.course.ProgressStore;
import petri.course.ProgressUpkeep;
import petri.course.Puzzles;
import petri.directory.RoomRegistry;
import petri.http.ServerInfo;
import petri.http.WebServer;
import petri.ladder.Ladder;
import petri.ladder.LadderUpkeep;
import petri.ladder.MatchStore;
import petri.ladder.Matchmaker;
import petri.ladder.PairingStore;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.moderation.Moderation;
import petri.moderation.ReportDesk;
import petri.ruling.CurrentRulings;
import petri.ruling.RulingStore;
import petri.runtime.Closers;
import petri.runtime.Meters;
import petri.store.Database;
import petri.store.ServiceUrl;
import petri.store.SqlClassStore;
import petri.store.SqlHostTokenStore;
import petri.store.SqlMatchStore;
import petri.store.SqlPairingStore;
import petri.store.SqlProgressStore;
import petri.store.SqlReportStore;
import petri.store.SqlRoomStore;
import petri.store.SqlRulingStore;
import petri.store.SqlSharedPuzzleStore;
import petri.store.StorageProbe;
import petri.store.postgres.Leases;
import petri.store.postgres.Postgres;

/** A running server: its storage, its rooms and its port, wired together. */
public final class Server implements AutoCloseable {
    private final Closers closers = new Closers();
    private final WebServer web;

    public Server(ServerConfig config) {
        try {
            web = start(config);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public String url() {
        return web.localUrl();
    }

    public ServerInfo info() {
        return web.info();
    }

    /** Saves every room, and closes the sockets with 1012. */
    @Override
    public void close() {
        closers.close();
    }

    private WebServer start(ServerConfig config) {
        Limits limits = config.limits();
        PrometheusMeterRegistry metrics = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Stream.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new FileDescriptorMetrics())
                .forEach(binder -> binder.bindTo(metrics));
        Meters meters = new Meters(metrics);

        Postgres postgres = config.database() == null ? null : new Postgres(config.database());
        ServiceUrl redis = config.redis();
        Database database =
                postgres == null ? config.data().open() : redis == null ? postgres.openAlone() : postgres.openAsNode();
        SqlRoomStore store = new SqlRoomStore(database, limits, meters, InstantSource.system());
        closers.add(store::close);
        StorageProbe probe = new StorageProbe(database);
        closers.add(probe::close);
        BotPool bots = new BotPool(limits, meters);
        closers.add(bots::close);
        RulingStore rulingStore = new SqlRulingStore(database);
        CurrentRulings rulings = new CurrentRulings(rulingStore, config.site().listing());
        closers.add(rulings::close);
        ClassStore classStore = new SqlClassStore(database, InstantSource.system());
        ClassFeed classFeed = new ClassFeed(classStore);
        closers.add(classFeed::close);
        RoomSystem system = RoomSystem.start(
                limits, store, bots, rulings, new BoardSupervisor(classStore, classFeed), meters, closers);

        meters.gauge("petri.board.bytes", "Memory that live boards are charged for", system.memory()::usedBytes);

        Optional<Node> node = Optional.empty();
        if (postgres != null && redis != null) {
            Leases leases = postgres.leases(config.lease());
            closers.add(leases::close);
            Node member =
                    new Node(leases, redis, store, system.loader(), system.memory(), limits, meters, system.clock());
            closers.add(member::close);
            member.start();
            rulings.followOtherNodes();
            node = Optional.of(member);
        }
        RoomRegistry rooms = node.map(Node::rooms).orElseGet(system::newLocalRegistry);
        if (limits.get(Limit.EXPIRE_DAYS) > 0) {
            closers.add(new RoomExpiry(store, Duration.ofDays(limits.get(Limit.EXPIRE_DAYS)))::close);
        }

        InstantSource clock = InstantSource.system();
        MatchStore matches = new SqlMatchStore(database, clock);
        PairingStore pairings = new SqlPairingStore(database, clock);
        Ladder ladder = new Ladder(matches, rooms, rulings, clock);
        closers.add(new LadderUpkeep(ladder, matches, pairings, limits, clock)::close);

        ProgressStore progress = new SqlProgressStore(database);
        closers.add(new ProgressUpkeep(progress)::close);
        ClassSystem classes = ClassSystem.of(classStore, classFeed, store, system.creator(), rooms, limits, clock);
        closers.add(new ClassExpiry(classes.classes())::close);
        WebServer.Reports reports = new WebServer.Reports(
                config.version(), config.openCommand(), metrics::scrape, readiness(rooms, node, probe));
        WebServer started = new WebServer(
                config.network(),
                config.site(),
                limits,
                rooms,
                system.creator(),
                store,
                new SqlHostTokenStore(database),
                system.history(),
                system.files(),
                new Matchmaker(config.quickMatch(), pairings, rooms, system.creator(), clock),
                ladder,
                new Puzzles(store, system.creator(), progress, new SqlSharedPuzzleStore(database, clock)),
                new Moderation(rulingStore, rulings, rooms, clock),
                new ReportDesk(new SqlReportStore(database), store, system.history(), clock),
                classes,
                meters,
                reports);
        closers.add(started::close);
        closers.add(rooms::stop);
        return started;
    }

    private static Supplier<Optional<String>> readiness(RoomRegistry rooms, Optional<Node> node, StorageProbe probe) {
        return () -> rooms.isStopping()
                ? Optional.of("The server is stopping")
                : node.flatMap(Node::trouble).or(probe::trouble);
    }
}
