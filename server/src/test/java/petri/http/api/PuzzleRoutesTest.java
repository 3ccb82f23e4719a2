package petri.http.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Learner;
import petri.Script;
import petri.SharedServer;
import petri.TestOperator;
import petri.TestServer;
import petri.course.Course;
import petri.course.Solutions;
import petri.protocol.Json;

class PuzzleRoutesTest extends SharedServer {
    private static final String FIRST = Course.listing().puzzles().get(0).id();
    private static final String BLINK = """
            {'mode':'puzzle','puzzle':{'title':'Blink','text':'Make something that repeats.','budget':6,
            'start':[{'x':30,'y':30,'rle':'2o$2o!'}],'goal':{'kind':'period','period':2}}}""";
    private static final String BLINKER = "'cells':[[7,8],[8,8],[9,8]]";

    @Test
    void anAckFollowsItsVerdictAlsoWhenAnEditIsRightBehind() {
        Script ada = server.script(server.create(BLINK));
        ada.act("place", BLINKER);
        ada.act("step", "'generations':5");

        long submit = ada.fire("submit");
        ada.fire("clear");
        JsonNode ack = ada.answer(submit);

        assertThat(ada.messages().stream().takeWhile(message -> !message.equals(ack)))
                .anyMatch(message -> message.path("solved").asBoolean());
    }

    @Test
    void friendsSolveItTogetherAndComeBackToItAfterARestart() {
        Api.Made room = Learner.open(server, FIRST, key("Ada"));
        Script ada = server.script(room, keyField("Ada"));
        Script bob = server.script(room, keyField("Bob"));
        Script watcher = server.script(room, keyField("Cy"), "'role':'spectator'");
        assertThat(watcher.outcome("submit")).isEqualTo("forbidden");
        assertThat(watcher.outcome("reset")).isEqualTo("forbidden");

        ada.act("place", "'cells':" + Json.write(Solutions.of(FIRST)));
        bob.act("submit");
        JsonNode solved = bob.latest("puzzle", any -> true);
        server.restart();

        int par = Course.listing().puzzles().get(0).par();
        assertThat(Learner.progress(server, key("Ada")))
                .isEqualTo(Api.parse(Json.write(Map.of(FIRST, par))))
                .isEqualTo(Learner.progress(server, key("Bob")));
        assertThat(Learner.progress(server, key("Cy"))).isEmpty();
        assertThat(server.get(room.path()).json().at("/outcome/best").asInt()).isEqualTo(par);
        assertThat(Learner.open(server, FIRST, key("Ada")).id()).isEqualTo(room.id());
        Script again = server.script(room, ada.tokenField()).resumed();
        assertThat(again.next("puzzle")).isEqualTo(solved);
        again.act("undo");
        assertThat(again.latest("puzzle", any -> true).get("drawing")).isEmpty();
        assertThat(server.post("/api/puzzles/" + FIRST + "/open", "{" + keyField("Ada") + ",'fresh':true}")
                        .json()
                        .get("id")
                        .asText())
                .isNotEqualTo(room.id())
                .isEqualTo(Learner.open(server, FIRST, key("Ada")).id());
    }

    @Test
    void tabsThatOpenAPuzzleAtOnceGetOneRoom() {
        assertThat(distinctAnswersAtOnce(
                        () -> Learner.open(server, FIRST, key("Tabs")).id()))
                .hasSize(1);
    }

    @Test
    void aPuzzleIsSharedOnlyOnceSolvedAndWithoutItsAnswer() {
        Api.Made own = server.create(BLINK);
        Script maker = server.script(own);
        String request = "{'room':'" + own.id() + "'}";
        maker.act("submit");
        assertThat(server.post("/api/puzzles", request).body()).contains("Solve the puzzle once");
        assertThat(server.get("/api/puzzles/" + own.id()).status()).isEqualTo(404);

        maker.act("place", BLINKER);
        maker.act("submit");
        JsonNode shared = server.post("/api/puzzles", request).json();
        server.request("DELETE", own.path(), new byte[0], "Authorization", "Bearer " + own.hostToken());

        String id = shared.get("id").asText();
        assertThat(shared.at("/puzzle/par").asInt()).isEqualTo(3);
        Api.Made first = Learner.open(server, id, key("Dee"));
        assertThat(first.id()).isNotIn(id, Learner.open(server, id, key("Eve")).id());
        Script visitor = server.script(first);
        assertThat(visitor.board()).hasSize(4);
        assertThat(visitor.next("puzzle").get("drawing")).isEmpty();
        assertThat(server.post(
                                "/api/puzzles/check",
                                server.get("/api/puzzles/" + id + "/file").body())
                        .json())
                .isEqualTo(shared.get("puzzle"));
        assertThat(server.connect(id).hello().next("error").get("code").asText())
                .isEqualTo("room_closed");
    }

    @Test
    void aPuzzleKeepsItsLinkUntilItsParChanges() {
        String puzzle = BLINK.replace("Blink", "Blink again");
        Api.Made own = server.create(puzzle);
        Script maker = server.script(own);
        maker.act("place", BLINKER);
        maker.act("place", "'cells':[[7,18],[8,18],[9,18]]");
        maker.act("submit");

        List<String> links = distinctAnswersAtOnce(() -> Learner.share(server, own));
        maker.act("undo");
        maker.act("submit");
        String better = Learner.share(server, own);
        Api.Made other = server.create(puzzle);
        Script again = server.script(other);
        again.act("place", BLINKER);
        again.act("submit");

        assertThat(links).hasSize(1).doesNotContain(better);
        assertThat(server.get("/api/puzzles/" + links.get(0)).json().get("par").asInt())
                .isEqualTo(6);
        assertThat(Learner.share(server, other)).isEqualTo(better);
        server.request("DELETE", "/api/rooms/" + better, new byte[0], "Authorization", "Bearer " + TestOperator.TOKEN);
        assertThat(Learner.share(server, other)).isNotEqualTo(better);
    }

    @Test
    void everyPuzzleOfTheCourseReopensInItsRoom() {
        for (Course.Entry entry : Course.listing().puzzles()) {
            assertThat(Learner.open(server, entry.id(), key("Returning")).id())
                    .as(entry.id())
                    .isEqualTo(
                            Learner.open(server, entry.id(), key("Returning")).id());
        }
    }

    @Test
    void aRoomsHistoryExportsAndForksAsItRan() {
        Api.Made room = server.create(BLINK);
        Script ada = server.script(room);
        ada.act("place", BLINKER);
        ada.act("jump", "'generation':1000001");
        String turned = server.get(room.path() + "/pattern.rle").body();
        ada.act("reset");

        assertThat(server.get(room.path() + "/pattern.rle?generation=3")
                        .body()
                        .lines()
                        .filter(line -> !line.startsWith("#C ")))
                .containsExactlyElementsOf(
                        turned.lines().filter(line -> !line.startsWith("#C ")).toList());
        JsonNode fork = server.post(room.path() + "/fork", "{}").json();
        assertThat(fork.get("mode").asText()).isEqualTo("sandbox");
        assertThat(server.script(new Api.Made(fork.get("id").asText(), "")).board())
                .hasSize(7)
                .isEqualTo(ada.board());
    }

    @Test
    void neitherConfigureNorAPatternNorABoardChangesThePuzzle() {
        Script host = server.host(server.create(BLINK));
        String puzzle = host.welcome().at("/room/puzzle").toString();

        host.act("configure", "'name':'Renamed','puzzle':" + puzzle);

        assertThat(host.outcome("configure", "'puzzle':" + puzzle.replace("\"budget\":6", "\"budget\":60")))
                .isEqualTo("bad_message");
        assertThat(host.outcome("configure", "'puzzle':{'board':{'width':1},'start':[[]],'goal':7}"))
                .isEqualTo("bad_message");
        assertThat(host.outcome("configure", "'puzzle':{'start':[[]]}")).isEqualTo("bad_message");
        assertThat(host.outcome("configure", "'puzzleId':'" + FIRST + "'")).isEqualTo("bad_message");
        for (String extra : List.of("'pattern':'any'", "'width':50")) {
            assertThat(server.post("/api/rooms", BLINK.replace("'mode'", extra + ",'mode'"))
                            .body())
                    .contains("A puzzle has its own");
        }
    }

    @Test
    void aWrongRequestIsToldWhy() {
        assertThat(server.post("/api/rooms", "{'mode':'puzzle'}").body()).contains("a puzzle's id, or a whole puzzle");
        assertThat(server.post("/api/rooms", "{'mode':'puzzle','puzzle':'nope'}")
                        .body())
                .contains("There is no puzzle");
        assertThat(server.post("/api/rooms", BLINK.replace("'period':2", "'period':0"))
                        .body())
                .contains("puzzle.goal.period");
        assertThat(server.post("/api/puzzles/check", "{\n'title' 5}").body()).contains("Line 2, column 9");
        Script sandbox = server.script(server.create("{}"));
        assertThat(sandbox.answer(sandbox.fire("submit")).get("message").asText())
                .isEqualTo("This room is a sandbox, not a puzzle");
        assertThat(sandbox.outcome("reset")).isEqualTo("wrong_phase");
    }

    @Test
    void learnersBehindOneAddressHaveTenTimesTheRooms(@TempDir Path data) {
        try (TestServer small = new TestServer(data, "--rooms-per-hour", "1")) {
            IntStream.range(0, 10).forEach(learner -> Learner.open(small, FIRST, key("Learner " + learner)));

            assertThat(small.post("/api/puzzles/" + FIRST + "/open", "{" + keyField("One more") + "}")
                            .status())
                    .isEqualTo(429);
            Learner.open(small, FIRST, key("Learner 0"));
            small.create("{}");
        }
    }

    private static List<String> distinctAnswersAtOnce(Supplier<String> request) {
        return IntStream.range(0, 6)
                .mapToObj(tab -> CompletableFuture.supplyAsync(request, task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(Api::soon)
                .distinct()
                .toList();
    }

    private static String key(String name) {
        return "the-key-of-learner-" + name;
    }

    private static String keyField(String name) {
        return "'key':'" + key(name) + "'";
    }
}
