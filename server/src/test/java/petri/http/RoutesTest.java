package petri.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpHeaders;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Api;
import petri.FullOnly;
import petri.Script;
import petri.SharedServer;
import petri.game.Moment;
import petri.life.Board;
import petri.life.PlainBoard;
import petri.life.World;
import petri.protocol.BinaryFrameReader;

class RoutesTest extends SharedServer {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'width':2}|width",
                "{'rule':'B0/S8'}|B0",
                "{'topology':'klein'}|torus, walled, plane",
                "{'rate':'fast'}|rate",
                "{'name':''}|name",
                "[|JSON",
                "{'mode':'match','topology':'plane'}|torus",
                "{'mode':'match','teams':3,'width':100}|multiple"
            })
    void badSettingsGetAProblemWithTheCause(String body, String cause) {
        Api.Reply reply = server.post("/api/rooms", body);
        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.headers().firstValue("Content-Type").orElseThrow()).startsWith("application/problem+json");
        assertThat(reply.json().get("detail").asText()).contains(cause);
    }

    @Test
    void theLobbyListsOnlyListedRoomsBusiestFirst() {
        server.create("{'name':'Lobby 100% hidden'}");
        server.create("{'name':'Lobby 100% a','listed':true}");
        server.script(server.create("{'name':'Lobby 100% b','listed':true}"));
        server.create("{'name':'Lobby 1000','listed':true}");
        JsonNode page = server.get("/api/rooms?q=LOBBY+100%25&limit=1").json();
        assertThat(page.get("total").asInt()).isEqualTo(2);
        assertThat(page.get("rooms").findValuesAsText("name")).containsExactly("Lobby 100% b");
        assertThat(server.get("/api/rooms?limit=1000").status()).isEqualTo(400);
    }

    @Test
    void aCodeWorksAsPeopleReadItOut() {
        String id = server.create("{}").id();
        assertThat(server.get("/api/rooms/" + (id.substring(0, 4) + "-" + id.substring(4)).toUpperCase(Locale.ROOT))
                        .json()
                        .get("id")
                        .asText())
                .isEqualTo(id);
        assertThat(server.get("/api/rooms/abcdefgh").status()).isEqualTo(404);
        assertThat(server.get("/nothing").json().get("detail").asText()).contains("no such route");
    }

    @Test
    void theHistoryNamesReplaysAndForksEveryMoment() {
        Api.Made room = server.create("{'width':30,'height':30}");
        Script ada = server.script(room);
        ada.act("scatter", "'percent':40");
        List<Map<PlainBoard.At, Integer>> boards = new ArrayList<>(List.of(ada.board()));
        for (int i = 0; i < 3; i++) {
            ada.act("step", "'generations':2");
            boards.add(ada.board());
        }
        ada.act("clear");

        JsonNode history = server.get(room.path() + "/history").json();
        assertThat(history.get("last")).hasToString("{\"generation\":6,\"edit\":2}");
        assertThat(history.get("marks").findValuesAsText("action")).containsExactly("scatter", "clear");
        assertThat(history.at("/samples/2/population/1").asInt())
                .isEqualTo(boards.get(1).size());
        assertThat(replay(room, "?generation=0&count=9&stride=2"))
                .containsExactly(boards.get(0), boards.get(1), boards.get(2), Map.of());
        assertThat(replay(room, "?generation=6&edit=1")).containsExactly(boards.get(3));
        assertThat(server.get(room.path() + "/frames?generation=7").status()).isEqualTo(404);

        JsonNode fork = server.post(room.path() + "/fork", "{'generation':4}").json();
        assertThat(server.host(new Api.Made(
                                fork.get("id").asText(), fork.get("hostToken").asText()))
                        .board())
                .isEqualTo(boards.get(2));
    }

    @ParameterizedTest
    @CsvSource({"0,0,0,0,1", "0,0,4,4,1", "0,1,5,5,3", "5,2,0,5,3", "5,3,100,12,4"})
    void aLockstepReplayHoldsEachEditOfItsGenerations(
            long generation, long edit, int generations, long lastGeneration, long lastEdit) {
        Api.Made room = server.create("{'width':30,'height':30}");
        Script ada = server.script(room);
        ada.act("scatter", "'percent':35");
        ada.act("step", "'generations':5");
        ada.act("toggle", "'x':1,'y':1");
        ada.act("profile", "'name':'Bea'");
        ada.act("undo");
        ada.act("step", "'generations':4");
        ada.act("place", "'cells':[[1,1],[2,1],[3,1]]");
        ada.act("step", "'generations':3");
        Board board = new Board(World.torus(30, 30));
        BinaryFrameReader reader = new BinaryFrameReader(board);

        String query = "/lockstep?generation=%d&edit=%d&generations=%d".formatted(generation, edit, generations);
        for (ByteBuffer message : split(ByteBuffer.wrap(
                server.exchange("GET", room.path() + query, new byte[0]).body()))) {
            assertThat(reader.apply(message)).isEqualTo(BinaryFrameReader.Outcome.APPLIED);
        }

        assertThat(reader.latest().moment()).isEqualTo(new Moment(lastGeneration, lastEdit));
        assertThat(replay(room, "?generation=" + lastGeneration)).containsExactly(PlainBoard.mapOf(board));
    }

    @Test
    @FullOnly
    void aReplayEndsEarlyAtItsBoundOnWork() {
        Api.Made room = server.create("{'width':4096,'height':4096}");
        Script ada = server.script(room, "'view':{'x':0,'y':0,'width':1,'height':1}");
        ada.act("scatter", "'percent':35");
        ada.act("step", "'generations':300");
        ByteBuffer film = ByteBuffer.wrap(server.exchange(
                        "GET",
                        room.path() + "/frames?generation=0&count=2&stride=300&x=0&y=0&width=1&height=1",
                        new byte[0])
                .body());
        BinaryFrameReader reader = new BinaryFrameReader(new Board(World.torus(4096, 4096)));
        split(film).forEach(reader::apply);
        assertThat(reader.latest().moment().generation()).isBetween(200L, 299L);
    }

    @Test
    void anExportKeepsColoursAndCutsOutARectangleAcrossTheSeam() {
        Api.Made room = server.create("{'width':30,'height':30}");
        server.script(room).act("place", "'cells':[[29,0,3],[0,0,9],[10,10,1]]");
        String rle = server.get(room.path() + "/pattern.rle?colours=true&x=28&y=-1&width=4&height=4")
                .body();
        assertThat(server.post("/api/patterns", rle).json().get("cells")).hasToString("[[0,0,3],[1,0,9]]");
        assertThat(server.post(
                                "/api/patterns",
                                server.get(room.path() + "/pattern.cells").body())
                        .json()
                        .get("cells"))
                .hasSize(3);
    }

    @Test
    void aMatchCannotBeForkedWhileItIsPlayed() {
        Api.Made room = server.create("{'mode':'match'}");
        Stream.of(server.script(room), server.script(room)).forEach(player -> player.act("ready"));
        assertThat(server.post(room.path() + "/fork", "{}").status()).isEqualTo(409);
    }

    @Test
    void answersCarryTheSecurityHeadersAndMetricsNameNoRoom() {
        Api.Made room = server.create("{}");
        server.script(room).act("toggle", "'x':1,'y':1");
        assertThat(server.get("/healthz")
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .contains("default-src 'self'")
                .doesNotContain("unsafe");
        assertThat(server.get("/metrics").body())
                .doesNotContain(room.id())
                .contains(
                        "petri_rooms ",
                        "petri_viewers ",
                        "petri_tick_seconds",
                        "petri_tick_lateness_seconds",
                        "petri_sent_bytes_total",
                        "petri_frames_skipped_total",
                        "petri_commit_seconds");
    }

    @Test
    void everyMetricHasHelpText() {
        server.get("/api/rooms/abcdefgh");
        assertThat(server.metric("petri_refusals_total")).isPositive();
        assertThat(server.unexplainedMetrics()).isEmpty();
    }

    @Test
    void aCompressedAnswerSaysThatItVaries() {
        HttpHeaders headers =
                server.get("/api/openapi.json", "Accept-Encoding", "gzip").headers();
        assertThat(headers.firstValue("Content-Encoding")).contains("gzip");
        assertThat(headers.allValues("Vary")).containsExactly("Accept-Encoding");
    }

    private List<Map<PlainBoard.At, Integer>> replay(Api.Made room, String query) {
        ByteBuffer film = ByteBuffer.wrap(server.exchange("GET", room.path() + "/frames" + query, new byte[0])
                .body());
        Board board = new Board(World.torus(30, 30));
        List<Map<PlainBoard.At, Integer>> boards = new ArrayList<>();
        BinaryFrameReader reader = new BinaryFrameReader(board);
        for (ByteBuffer frame : split(film)) {
            assertThat(reader.apply(frame)).isEqualTo(BinaryFrameReader.Outcome.APPLIED);
            boards.add(PlainBoard.mapOf(board));
        }
        return boards;
    }

    private static List<ByteBuffer> split(ByteBuffer film) {
        List<ByteBuffer> frames = new ArrayList<>();
        while (film.hasRemaining()) {
            int low = film.get();
            int length = low >= 0 ? low : (low & 0x7F) | film.get() << 7;
            frames.add(film.slice(film.position(), length));
            film.position(film.position() + length);
        }
        return frames;
    }
}
