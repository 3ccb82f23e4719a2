package petri.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.TestPostgres;
import petri.directory.RoomRegistry;
import petri.game.match.QuickMatch;
import petri.game.result.FinishedMatch;
import petri.game.result.MatchOutcome;
import petri.game.result.MatchRecording;
import petri.game.result.MatchResult;
import petri.journal.RoomStore;
import petri.limits.Limits;
import petri.protocol.Fields;
import petri.room.BotLauncher;
import petri.room.Supervisor;
import petri.ruling.Rulings;
import petri.runtime.Meters;
import petri.runtime.NanoClock;
import petri.server.RoomSystem;
import petri.store.Database;
import petri.store.ServiceUrl;
import petri.store.SqlMatchStore;
import petri.store.SqlPairingStore;
import petri.store.SqlRoomStore;
import petri.store.postgres.Postgres;
import petri.store.sqlite.DataFolder;

/** What time does to searches, pairings, ratings and replays, on both databases and a clock that the test moves. */
@ParameterizedClass
@ValueSource(strings = {"SQLite", "PostgreSQL"})
class PassingTimeTest {
    private final AtomicLong millis = new AtomicLong(Duration.ofDays(1000).toMillis());
    private final InstantSource clock = () -> Instant.ofEpochMilli(millis.get());
    private final String kind;

    @AutoClose
    private SqlRoomStore rooms;

    private SqlMatchStore matches;
    private SqlPairingStore pairings;
    private Matchmaker matchmaker;
    private Ladder ladder;

    PassingTimeTest(String kind) {
        this.kind = kind;
    }

    @BeforeEach
    void open(@TempDir Path data) {
        Database database = kind.equals("SQLite")
                ? new DataFolder(data).open()
                : new Postgres(ServiceUrl.postgres(TestPostgres.shared().newDatabase())).openAlone();
        Meters meters = new Meters(new SimpleMeterRegistry());
        rooms = new SqlRoomStore(database, Limits.DEFAULT, meters, clock);
        matches = new SqlMatchStore(database, clock);
        pairings = new SqlPairingStore(database, clock);
        RoomSystem system = new RoomSystem(
                Limits.DEFAULT,
                rooms,
                BotLauncher.NONE,
                () -> Rulings.NONE,
                Supervisor.NONE,
                meters,
                NanoClock.startingNow(),
                new Random(1),
                Runnable::run);
        RoomRegistry registry = system.newLocalRegistry();
        matchmaker = new Matchmaker(
                QuickMatch.settings(new Fields(Api.parse("{}"))), pairings, registry, system.creator(), clock);
        ladder = new Ladder(matches, registry, () -> Rulings.NONE, clock);
    }

    @Test
    void aCallerWhoStopsAskingIsPassedOverUntilTheyAskAgain() {
        String first = ask("Ada");
        pass(Pairing.ASKING_LASTS);
        String second = ask("Bob");

        assertThat(second).isNotEqualTo(first);
        assertThat(ask("Ada")).isEqualTo(second);
        assertThat(ask("Cy")).isNotIn(first, second);
    }

    @Test
    void aRivalWhoNeverComesIsGivenUpAndTheirSeatGoesToNobodyElse() {
        String room = ask("Ada");
        ask("Bob");
        pass(Pairing.ARRIVAL.minusMillis(1));
        assertThat(ask("Ada")).isEqualTo(room);

        pass(Duration.ofMillis(1));

        assertThat(ask("Ada")).isNotEqualTo(room).isEqualTo(ask("Cy"));
        assertThat(pairings.seatOf(room, "Bob")).contains(2);
        assertThat(pairings.seatOf(room, "Cy")).isEmpty();
    }

    @Test
    void aRoomThatNobodyUsesOrAsksForIsDeletedAndItsMatchStays() {
        String played = finish("Ada", "Bob");
        String awaited = ask("Cy");
        pass(LadderUpkeep.ROOM_LASTS.plusMillis(1));
        ask("Cy");

        pairings.deleteRoomsUnusedSince(millis.get() - LadderUpkeep.ROOM_LASTS.toMillis());

        assertThat(rooms.find(played)).isEmpty();
        assertThat(rooms.find(awaited)).isPresent();
        assertThat(matches.find(played, 1)).isPresent();
    }

    @Test
    void theOldestMatchesMakeWayButOnlyOnceTheyAreRated() {
        List<String> played =
                Stream.generate(() -> finish("Ada", "Bob")).limit(3).toList();
        matches.trimTo(0);
        ladder.ratePending();

        matches.trimTo(1500);

        assertThat(played).map(room -> matches.find(room, 1).isPresent()).containsExactly(false, false, true);
        assertThat(ladder.recordOf("Ada").recent()).hasSize(1);
        assertThat(ladder.recordOf("Ada").standing().wins()).isEqualTo(3);
    }

    @Test
    void settledRatingsRankBeforeProvisionalOnesAndTheLongAbsentNotAtAll() {
        finish("Gone", "Went");
        pass(Duration.ofDays(91));
        for (int twice = 0; twice < 8; twice++) {
            finish("Ada", "Bob");
            finish("Bob", "Ada");
        }
        finish("Lucky", "Unlucky");

        List<Standing> leaders = ladder.overview().leaders();

        assertThat(leaders).map(Standing::name).containsExactly("Bob", "Ada", "Lucky", "Unlucky");
        assertThat(leaders)
                .allMatch(leader -> leader.equals(ladder.recordOf(leader.name()).standing()));
        assertThat(ladder.recordOf("Gone").standing().rank()).isNull();
    }

    @Test
    void aWriterThatIsFencedOffStoresNoResult() {
        RoomStore.StoredRoom room = rooms.get(ask("Ada"));
        rooms.claim(room);

        assertThatThrownBy(() -> Api.soon(rooms.append(finishing(room, "Ada", "Bob"))))
                .hasMessageContaining("moved");
        assertThat(ladder.overview().recent()).isEmpty();
    }

    private String ask(String key) {
        return matchmaker.ask(key, () -> {}).room().id();
    }

    private void pass(Duration time) {
        millis.addAndGet(time.toMillis());
    }

    /** Pairs two keys, stores that the first has won, and returns the room. */
    private String finish(String winner, String loser) {
        ask(winner);
        String room = ask(loser);
        Api.soon(rooms.append(finishing(rooms.get(room), winner, loser)));
        pass(Pairing.ARRIVAL);
        return room;
    }

    private static RoomStore.Batch finishing(RoomStore.StoredRoom room, String winner, String loser) {
        var players =
                List.of(new MatchResult.Participant(winner, 1, false), new MatchResult.Participant(loser, 2, false));
        FinishedMatch match = new FinishedMatch(
                new MatchResult(1, true, MatchOutcome.FORFEIT, 1, players, new TreeMap<>()),
                new MatchRecording(96, 64, "B3/S23", 12, List.of(), List.of()),
                new TreeMap<>(Map.of(winner, 1, loser, 2)));
        return new RoomStore.Batch(
                room.id(),
                room.epoch(),
                0,
                List.of(),
                room.summary(),
                null,
                null,
                null,
                null,
                List.of(match),
                List.of(),
                true);
    }
}
