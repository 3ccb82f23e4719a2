package petri.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.PetriProcess;
import petri.Script;
import petri.TestClass;
import petri.TestPostgres;
import petri.TestRedis;
import petri.TestServer;

/** Each failure strikes while a player on every node is editing. The first node owns the room. */
class FailureTest {
    private static final int SHORT_LEASE_SECONDS = 2;

    private final List<EditingClient> editors = new CopyOnWriteArrayList<>();
    private TestCluster cluster;
    private Api.Made room;

    @BeforeEach
    void startRedis(@TempDir Path scratch) {
        cluster = new TestCluster(scratch);
    }

    @AfterEach
    void stop() {
        TestPostgres.shared().start();
        editors.forEach(EditingClient::close);
        cluster.close();
    }

    @Test
    void playersOnDifferentNodesShareOneBoard() {
        List<Api> nodes = List.of(cluster.node(), cluster.node(), cluster.node());
        play(nodes);

        assertThat(nodes).map(TestCluster::ownedRooms).containsExactly(1, 0, 0);
        settle(nodes);
    }

    @Test
    void nodesThatStartTogetherAndRaceToOpenARoomAgreeOnOneOwner() {
        List<TestServer> nodes = atOnce(2, number -> cluster.node());
        for (int race = 1; race <= 5; race++) {
            room = nodes.get(0).create(EditingClient.ROOM);
            editors.addAll(atOnce(2, number -> new EditingClient(room, number, nodes)));

            assertThat(editors).map(EditingClient::epoch).containsOnly(1L);
            assertThat(nodes.stream().mapToInt(TestCluster::ownedRooms).sum()).isBetween(1, race);
            settle(nodes);
            editors.forEach(EditingClient::close);
            editors.clear();
        }
    }

    @Test
    void aKilledOwnersRoomsPlayOnElsewhereWithTheirPlayersBotsAndClasses() {
        PetriProcess owner = cluster.process(SHORT_LEASE_SECONDS);
        List<Api> survivors = List.of(cluster.node(), cluster.node());
        Api.Made match = owner.api().create("{'mode':'match','rounds':1,'planSeconds':300,'generations':20}");
        Script host = owner.api().host(match);
        host.act("addBot", "'level':'easy'");
        host.act("ready");
        JsonNode home = host.latest(
                        "match", state -> state.get("phase").asText().equals("planning"))
                .at("/homes/0");
        host.act("toggle", "'x':" + home.get("x"), "'y':" + home.get("y"));
        play(List.of(owner.api(), survivors.get(0), survivors.get(1)));
        List<String> players = playerIds();
        TestClass lesson = TestClass.create(owner.api());
        Script pupil = lesson.join("Ada").open(0);
        pupil.act("place", TestClass.BLINKER);
        pupil.act("submit");
        lesson.set("'frozen':true");

        owner.close();

        settle(survivors);
        assertThat(editors).allMatch(editor -> editor.epoch() > 1);
        assertThat(playerIds()).isEqualTo(players);
        Script back = survivors.get(0).script(match, host.tokenField()).resumed();
        assertThat(back.next("plan").get("cells")).hasSize(1);
        back.latest("players", roster -> roster.findValuesAsText("connected").equals(List.of("true", "true")));
        back.act("ready");
        back.latest("match", state -> state.get("phase").asText().equals("finished"));
        lesson.on(survivors.get(0)).wall().shows(1, "mark", "solved");
        TestClass.Tablet ada = lesson.on(survivors.get(1)).connect("Ada");
        Script board = ada.open(0, pupil.tokenField());
        assertThat(board.next("snapshot").get("cells")).hasSize(3);
        assertThat(board.outcome("submit")).isEqualTo("forbidden");
        lesson.on(survivors.get(0)).set("'frozen':false");
        Api.eventually(() -> assertThat(board.outcome("submit")).isEqualTo("ack"));
    }

    @Test
    void aRelayWhoseOwnerIsSilentClosesAFloodAndKeepsItsNeighbour() {
        PetriProcess owner = cluster.process(60);
        Api relay = cluster.node();
        room = owner.api().create("{}");
        owner.api().script(room);
        Script neighbour = relay.script(room);
        Script flooder = relay.script(room);
        String cells = "'cells':[" + "[1,1],".repeat(19_999) + "[1,1]]";
        assertThat(owner.err()).as("a healthy node's log").doesNotContain("WARN", "ERROR");

        owner.signal("STOP");
        assertThatThrownBy(() -> IntStream.range(0, 1000).forEach(i -> flooder.fire("place", cells)))
                .isInstanceOf(CompletionException.class);
        long toggle = neighbour.fire("toggle", "'x':5,'y':5");
        owner.signal("CONT");

        assertThat(relay.get("/metrics").body()).containsPattern("code=\"server_full\"} 1");
        assertThat(neighbour.answer(toggle).get("type").asText()).isEqualTo("ack");
    }

    @Test
    void anOwnerFrozenPastItsLeaseNeitherStoresNorAcksWhenItWakes() {
        PetriProcess owner = cluster.process(SHORT_LEASE_SECONDS);
        List<Api> nodes = List.of(cluster.node(), owner.api(), cluster.node());
        room = owner.api().create(EditingClient.ROOM);
        Script stranded = owner.api().script(room);
        // Only the second editor ever reaches the frozen node, as behind a balancer that checks its nodes.
        editors.add(new EditingClient(room, 0, List.of(nodes.get(0))));
        editors.add(new EditingClient(room, 1, nodes));
        editors.add(new EditingClient(room, 2, List.of(nodes.get(2))));
        editors.forEach(EditingClient::awaitProgress);

        owner.signal("STOP");
        stranded.fire("toggle", "'x':511", "'y':511");
        Api.eventually(() -> assertThat(editors.get(0).epoch()).isGreaterThan(1));
        editors.get(0).awaitProgress();
        editors.get(2).awaitProgress();
        owner.signal("CONT");

        assertThat(stranded.closeCode()).isEqualTo(1012);
        assertThat(stranded.all("ack")).isEmpty();
        Api.eventually(() -> assertThat(nodes.get(1).get("/readyz").status()).isEqualTo(200));
        editors.add(new EditingClient(room, 3, List.of(nodes.get(1))));
        settle(nodes);
        assertThat(TestCluster.ownedRooms(nodes.get(1))).isZero();
    }

    @Test
    void aTerminatedOwnerHandsOverWithoutWaitingForItsLease() {
        PetriProcess owner = cluster.process(3600);
        List<Api> survivors = List.of(cluster.node(), cluster.node());
        play(List.of(owner.api(), survivors.get(0), survivors.get(1)));

        owner.terminate();
        owner.exitCode();

        settle(survivors);
        assertThat(owner.out() + owner.err()).doesNotContain(TestPostgres.PASSWORD, TestRedis.PASSWORD, "ERROR");
    }

    @Test
    void whileRedisIsDownTheOwnersPlayersPlayOnAndTheOthersAreTold() {
        List<Api> nodes = List.of(cluster.node(), cluster.node(), cluster.node());
        play(nodes);
        Script remote = nodes.get(1).script(room);

        cluster.redis.close();

        assertThat(remote.next("notice").get("code").asText()).isEqualTo("cut_off");
        editors.get(0).awaitProgress();
        Api.eventually(() -> assertThat(nodes.get(1).get("/readyz").body()).contains("Redis"));
        assertThat(nodes.get(1).connect(room.id()).hello().closeCode()).isEqualTo(1012);
        Script latecomer = nodes.get(1).script(room, "'role':'spectator'");
        assertThat(latecomer.next("notice").get("code").asText()).isEqualTo("cut_off");

        cluster.redis.start();

        settle(nodes);
        assertThat(editors).map(EditingClient::connections).containsOnly(1);
    }

    @Test
    void lostMessagesLeadToASnapshotAndAResendOnTheSameSocket() {
        List<Api> nodes = List.of(cluster.node(), cluster.node());
        play(nodes);
        Api.Made soup = nodes.get(0).create("{'width':64,'height':64,'rate':60,'running':true}");
        Script local = nodes.get(0).script(soup);
        Script remote = nodes.get(1).script(soup);
        local.act("scatter", "'percent':35");

        while (nodes.stream().anyMatch(node -> node.metric("petri_cluster_gaps_total") < 2)
                && editors.get(1).connections() == 1
                && editors.get(1).acknowledged() < 1000) {
            cluster.redis.dropSubscribers();
            editors.forEach(EditingClient::awaitProgress);
        }

        remote.act("pause");
        Api.eventually(() -> assertThat(remote.board()).isEqualTo(local.board()));
        assertThat(remote.all("snapshot")).hasSizeGreaterThan(1);
        settle(nodes);
        assertThat(editors).map(EditingClient::connections).containsOnly(1);
    }

    @Test
    void whilePostgresIsDownNothingIsAcknowledged() {
        List<Api> nodes = List.of(cluster.node(), cluster.node());
        play(nodes);
        List<Script> witnesses = nodes.stream().map(node -> node.script(room)).toList();

        TestPostgres.shared().stop();

        witnesses.stream().filter(witness -> !witness.isClosed()).forEach(FailureTest::tryToToggle);
        for (Script witness : witnesses) {
            assertThat(witness.closeCode()).isEqualTo(1012);
            assertThat(witness.all("ack")).isEmpty();
        }
        Api.eventually(() ->
                assertThat(nodes).allMatch(node -> node.get("/readyz").body().contains("PostgreSQL")));

        TestPostgres.shared().start();

        settle(nodes);
    }

    private void play(List<Api> nodes) {
        room = nodes.get(0).create(EditingClient.ROOM);
        IntStream.range(0, nodes.size()).forEach(number -> editors.add(new EditingClient(room, number, nodes)));
        editors.forEach(EditingClient::awaitProgress);
    }

    /** Everyone plays on, and then every board and the store show each command applied once. */
    private void settle(List<? extends Api> nodes) {
        editors.forEach(EditingClient::awaitProgress);
        List<Integer> expected = editors.stream()
                .flatMap(editor -> editor.finish().stream())
                .sorted()
                .toList();
        for (EditingClient editor : editors) {
            Api.eventually(() -> assertThat(editor.liveCells()).isEqualTo(expected));
        }
        for (Api node : nodes) {
            Api.eventually(() -> assertThat(node.get("/readyz").status()).isEqualTo(200));
            JsonNode stored = node.get(room.path()).json();
            assertThat(stored.path("edit").asInt()).as("%s", stored).isEqualTo(expected.size());
            assertThat(stored.get("population").asInt()).isEqualTo(expected.size());
        }
    }

    private List<String> playerIds() {
        return editors.stream()
                .map(editor ->
                        editor.client.read(replica -> replica.welcome().player().id()))
                .toList();
    }

    private static void tryToToggle(Script witness) {
        try {
            witness.fire("toggle", "'x':511", "'y':511");
        } catch (CompletionException e) {
            assertThat(e).as("The socket has just closed").hasCauseInstanceOf(IOException.class);
        }
    }

    private static <T> List<T> atOnce(int count, IntFunction<T> maker) {
        return IntStream.range(0, count)
                .mapToObj(number ->
                        CompletableFuture.supplyAsync(() -> maker.apply(number), task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(Api::soon)
                .toList();
    }
}
