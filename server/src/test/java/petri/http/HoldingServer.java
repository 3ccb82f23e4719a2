package petri.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import petri.Api;
import petri.classroom.ClassFeed;
import petri.classroom.ClassStore;
import petri.classroom.ClassSystem;
import petri.course.Puzzles;
import petri.directory.LocalRoom;
import petri.directory.RoomHandle;
import petri.directory.RoomRegistry;
import petri.game.match.QuickMatch;
import petri.http.config.NetworkConfig;
import petri.http.config.SiteConfig;
import petri.ladder.Ladder;
import petri.ladder.Matchmaker;
import petri.limits.Limits;
import petri.moderation.Moderation;
import petri.moderation.ReportDesk;
import petri.protocol.Fields;
import petri.room.BotLauncher;
import petri.room.Supervisor;
import petri.ruling.CurrentRulings;
import petri.ruling.ListingPolicy;
import petri.ruling.RulingStore;
import petri.ruling.Rulings;
import petri.runtime.Meters;
import petri.runtime.NanoClock;
import petri.runtime.Threads;
import petri.server.RoomSystem;
import petri.store.Database;
import petri.store.SqlClassStore;
import petri.store.SqlHostTokenStore;
import petri.store.SqlMatchStore;
import petri.store.SqlPairingStore;
import petri.store.SqlProgressStore;
import petri.store.SqlReportStore;
import petri.store.SqlRoomStore;
import petri.store.SqlRulingStore;
import petri.store.SqlSharedPuzzleStore;
import petri.store.sqlite.DataFolder;

/** A real server on which a test can hold up a room's load, or its thread. */
final class HoldingServer extends Api {
    enum Hold {
        LOAD,
        THREAD
    }

    private final Map<String, Hold> holds = new ConcurrentHashMap<>();
    private final CompletableFuture<Void> released = new CompletableFuture<>();
    private final AtomicInteger held = new AtomicInteger();
    private final ExecutorService workers = Threads.pool("test", 2, 64);
    private final NanoClock clock = NanoClock.startingNow();
    private final SqlRoomStore store;
    private final RoomSystem system;
    private final RoomRegistry rooms;
    private final ClassFeed classFeed;
    private final WebServer web;

    HoldingServer(Path data, Limits limits) {
        super("");
        PrometheusMeterRegistry metrics = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        Meters meters = new Meters(metrics);
        Database database = new DataFolder(data).open();
        InstantSource time = InstantSource.system();
        store = new SqlRoomStore(database, limits, meters, time);
        system = new RoomSystem(
                limits,
                store,
                BotLauncher.NONE,
                () -> Rulings.NONE,
                Supervisor.NONE,
                meters,
                clock,
                new SecureRandom(),
                workers);
        rooms = new RoomRegistry(this::open, store, meters);
        RulingStore rulings = new SqlRulingStore(database);
        ClassStore classes = new SqlClassStore(database, time);
        classFeed = new ClassFeed(classes);
        web = new WebServer(
                new NetworkConfig("127.0.0.1", 0, null, List.of(), List.of()),
                SiteConfig.DEFAULT,
                limits,
                rooms,
                system.creator(),
                store,
                new SqlHostTokenStore(database),
                system.history(),
                system.files(),
                new Matchmaker(
                        QuickMatch.settings(new Fields(parse("{}"))),
                        new SqlPairingStore(database, time),
                        rooms,
                        system.creator(),
                        time),
                new Ladder(new SqlMatchStore(database, time), rooms, () -> Rulings.NONE, time),
                new Puzzles(
                        store,
                        system.creator(),
                        new SqlProgressStore(database),
                        new SqlSharedPuzzleStore(database, time)),
                new Moderation(rulings, new CurrentRulings(rulings, ListingPolicy.ANYONE), rooms, time),
                new ReportDesk(new SqlReportStore(database), store, system.history(), time),
                ClassSystem.of(classes, classFeed, store, system.creator(), rooms, limits, time),
                meters,
                new WebServer.Reports("test", "", metrics::scrape, Optional::empty));
        url = web.localUrl();
    }

    Made createHeld(Hold hold) {
        Made room = create("{}");
        holds.put(room.id(), hold);
        return room;
    }

    /** Waits until this many rooms have reached their holds. */
    void awaitHeld(int count) {
        eventually(() -> assertThat(held).hasValue(count));
    }

    void release() {
        released.complete(null);
    }

    @Override
    public void close() {
        release();
        super.close();
        rooms.stop();
        web.close();
        classFeed.close();
        workers.shutdownNow();
        store.close();
    }

    private RoomHandle open(String id) {
        if (holds.get(id) == Hold.LOAD) {
            held.incrementAndGet();
            released.join();
        }
        LocalRoom room = system.loader().load(id);
        if (holds.get(id) != Hold.THREAD) {
            return room.start(id, clock);
        }
        held.incrementAndGet();
        var unused = released.thenRun(() -> room.start(id, clock));
        return room;
    }
}
