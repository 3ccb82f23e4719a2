package petri.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.FullOnly;
import petri.PetriProcess;
import petri.Script;
import petri.TestServer;
import petri.life.CellList;
import petri.life.Colours;

/** Past each limit, the refusal names its flag. */
class LimitsTest {
    @TempDir
    Path data;

    @Test
    void theDefaultsLetAClassOfFortyJoinAndDraw() {
        try (TestServer server = new TestServer(data)) {
            Api.Made room = server.create("{}");
            List<Script> pupils = Stream.generate(
                            () -> server.connect(room.id()).hello())
                    .limit(40)
                    .toList();
            for (int pupil = 0; pupil < 40; pupil++) {
                for (int x = 0; x < 10; x++) {
                    pupils.get(pupil).fire("toggle", "'x':" + x + ",'y':" + pupil);
                }
            }
            pupils.forEach(pupil -> pupil.act("pause"));
            assertThat(server.get(room.path()).json().get("population").asInt()).isEqualTo(400);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--max-players", "--connections-per-address", "--max-connections"})
    void oneJoinTooManyIsTurnedAway(String flag) {
        try (TestServer server = new TestServer(data, flag, "1")) {
            Api.Made room = server.create("{}");
            Script first = server.script(room);
            assertTurnedAway(server, room, flag);
            first.act("pause");
        }
    }

    @ParameterizedTest
    @CsvSource({"--max-live-rooms,1", "--max-board-mib,2"})
    void aRoomThatDoesNotFitStaysAsleep(String flag, String value) {
        try (TestServer server = new TestServer(data, flag, value)) {
            Api.Made soup = server.create("{'width':1024,'height':1024}");
            Script first = server.script(soup, "'view':{'x':0,'y':0,'width':1,'height':1}");
            first.act("scatter", "'percent':10");
            assertTurnedAway(
                    server,
                    new Api.Made(
                            server.post(soup.path() + "/fork", "{}")
                                    .json()
                                    .get("id")
                                    .asText(),
                            ""),
                    flag);
            first.act("pause");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--rooms-per-hour,/api/rooms,{},429",
        "--max-stored-rooms,/api/rooms,{},503",
        "--uploads-per-minute,/api/patterns,3o!,429",
        "--requests-per-second,/api/rooms,{},429",
        "--max-body-bytes,/api/patterns,3o!,413"
    })
    void aRequestPastALimitIsRefused(String flag, String path, String body, int status) {
        try (TestServer server = new TestServer(data, flag, "1")) {
            Api.Reply refusal = Stream.generate(() -> server.post(path, body))
                    .limit(100)
                    .filter(reply -> reply.status() >= 400)
                    .findFirst()
                    .orElseThrow();
            assertThat(refusal.status()).isEqualTo(status);
            assertThat(refusal.json().get("detail").asText()).contains(flag);
        }
    }

    @Test
    void aPlayerWhoIsTooFastIsRefusedAndAFloodIsCutOff() {
        try (TestServer server = new TestServer(
                data,
                "--commands-per-second",
                "2",
                "--cells-per-second",
                "1",
                "--max-command-cells",
                "3",
                "--max-message-bytes",
                "500")) {
            Api.Made room = server.create("{}");
            Script ada = server.script(room);
            assertThat(ada.outcome("place", "'cells':[[1,1],[2,2],[3,3],[4,4]]"))
                    .isEqualTo("too_many_cells");
            IntStream.range(0, 50).forEach(i -> ada.fire("scatter", "'percent':5"));
            ada.answer(51);
            assertThat(ada.all("error").toString()).contains("--cells-per-second", "--commands-per-second");
            assertThat(server.script(room).send("'" + "x".repeat(500) + "'").closeCode())
                    .isEqualTo(1009);
            assertThatThrownBy(() -> IntStream.range(0, 200_000).forEach(i -> ada.send("{'type':'cursor'}")))
                    .isInstanceOf(CompletionException.class);
            Api.eventually(() -> assertThat(
                            server.get(room.path()).json().get("players").asInt())
                    .isZero());
        }
    }

    @ParameterizedTest
    @CsvSource({"127.0.0.1,200", "127.0.0.2,429"})
    void guessingIsLimitedAndOnlyANamedProxyIsBelieved(String proxy, int statusForAnotherAddress) {
        try (TestServer server = new TestServer(data, "--guesses-per-minute", "2", "--trusted-proxy", proxy)) {
            Api.Made room = server.create("{}");
            assertThat(IntStream.range(0, 2)
                            .map(i -> server.get(
                                            "/api/rooms/abcdefgh", "X-Forwarded-For", "127.0.9." + i + ", 127.0.0.7")
                                    .status()))
                    .containsOnly(404);
            assertThat(server.get(room.path(), "X-Forwarded-For", "127.0.0.7").body())
                    .contains("--guesses-per-minute");
            assertThat(server.connect(room.id(), "X-Forwarded-For", "127.0.0.7")
                            .hello()
                            .closeCode())
                    .isEqualTo(1013);
            assertThat(server.get(room.path(), "X-Forwarded-For", "127.0.0.8").status())
                    .isEqualTo(statusForAnotherAddress);
        }
    }

    @Test
    void wrongCodesLeaveThePeopleAtThatAddressInTheirRoom() {
        try (TestServer server = new TestServer(data, "--trusted-proxy", "127.0.0.1")) {
            String[] school = {"X-Forwarded-For", "127.0.0.7"};
            Api.Made room = server.create("{}");
            Script pupil = server.connect(room.id(), school).hello();
            String token = pupil.tokenField();
            Runnable guessToTheLimit = () -> assertThat(Stream.generate(() ->
                                    server.get("/api/rooms/abcdefgh", school).status())
                            .limit(1000)
                            .anyMatch(status -> status == 429))
                    .isTrue();

            for (String route : List.of("", "/history", "/frames", "/pattern.rle")) {
                guessToTheLimit.run();
                assertThat(server.get(room.path() + route, school).status()).isEqualTo(200);
            }
            guessToTheLimit.run();
            server.connect(room.id(), school).hello(token).resumed().act("pause");

            // The allowance refills, so a right guess may slip through; then the next room is tried.
            Api.Reply rightGuess = Stream.generate(() -> server.create("{}"))
                    .limit(20)
                    .map(unknown -> {
                        guessToTheLimit.run();
                        return server.get(unknown.path(), school);
                    })
                    .filter(reply -> reply.status() != 200)
                    .findFirst()
                    .orElseThrow();
            assertThat(rightGuess.status()).isEqualTo(429);
            assertThat(rightGuess.json().get("detail").asText()).contains("--guesses-per-minute");
        }
    }

    @Test
    void atTheStorageCapNewRoomsAreRefusedAndOldOnesPlayOn() {
        try (TestServer server = new TestServer(data, "--max-stored-mib", "1", "--no-rate-limits")) {
            Script ada = server.script(
                    server.create("{'width':3000,'height':3000}"), "'view':{'x':0,'y':0,'width':1,'height':1}");
            ada.act("scatter", "'percent':50");
            ada.act("clear");
            ada.act("restore", "'generation':0,'edit':1");
            server.restart();
            assertThat(server.post("/api/rooms", "{}").body()).contains("--max-stored-mib");
            server.script(
                            new Api.Made(ada.welcome().at("/room/id").asText(), ""),
                            "'view':{'x':0,'y':0,'width':1,'height':1}")
                    .act("step");
        }
    }

    @Test
    @FullOnly
    void twentyOfTheHeaviestRoomsDoNotExhaustHalfAGigabyte() {
        try (PetriProcess process = new PetriProcess(
                        data, "--port", "0", "--data", data.resolve("rooms").toString(), "--no-rate-limits");
                Api api = process.api()) {
            List<Script> filled = new ArrayList<>();
            for (int i = 0; i < 20; i++) {
                Script player = api.script(
                        api.create("{'width':4096,'height':4096,'rate':1000}"),
                        "'view':{'x':0,'y':0,'width':1,'height':1}");
                if (fillsEveryTileWithEveryColour(player)) {
                    filled.add(player);
                    player.act("scatter", "'percent':10");
                    player.act("step", "'generations':4");
                    player.act("restore", "'generation':2");
                }
            }
            assertThat(filled).hasSizeBetween(1, 19);
            api.script(api.create("{}")).act("scatter", "'percent':30");
            assertThat(process.err()).isEmpty();
        }
    }

    /** False if the server refuses for lack of memory. */
    private static boolean fillsEveryTileWithEveryColour(Script player) {
        for (int colour = 1; colour <= Colours.NEUTRAL; colour++) {
            int own = colour;
            CellList blocks = CellList.copyOf(visitor -> IntStream.range(0, 4096 * 4)
                    .forEach(i -> visitor.visit(i / 4 % 64 * 64 + 5 * own + i % 2, i / 256 * 64 + i / 2 % 2, own)));
            JsonNode answer = player.answer(player.fire("place", "'cells':" + blocks));
            if (answer.has("code")) {
                assertThat(answer.get("message").asText()).contains("--max-board-mib");
                return false;
            }
        }
        return true;
    }

    private static void assertTurnedAway(TestServer server, Api.Made room, String flag) {
        Script late = server.connect(room.id());
        // A limit on connections closes the socket before it can speak.
        if (!flag.contains("connections")) {
            late.hello();
        }
        assertThat(late.next("error").get("message").asText()).contains(flag);
        assertThat(late.closeCode()).isEqualTo(1013);
    }
}
