package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Writer;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.FullOnly;
import petri.PetriProcess;
import petri.Script;
import petri.TestClass;
import petri.TestServer;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.World;
import petri.pattern.Caption;
import petri.pattern.write.RleWriter;

/** Exports open again, and large files leave space for small ones. The limits are the defaults. */
class LargeFilesTest {
    private static final int SIDE = World.MAX_SIDE;
    private static final String LARGEST_ROOM = "'name':'Full','width':4096,'height':4096";
    private static final String TOO_LARGE = "This file is too large to open";

    @TempDir
    Path data;

    @Test
    @FullOnly
    void theLargestExportsOpenInARoomInHalfAGigabyte() throws IOException {
        byte[] file = Files.readAllBytes(largestExport());
        try (PetriProcess process = new PetriProcess(
                        data, "--port", "0", "--data", data.resolve("rooms").toString());
                Api api = process.api()) {
            Api.Made room = api.create("{" + LARGEST_ROOM + ",'pattern':'" + upload(api, file) + "'}");
            assertThat(export(api, room, "rle?colours=true")).isEqualTo(file);
            for (String format : new String[] {"rle", "cells"}) {
                String handle = upload(api, export(api, room, format));
                Api.Made copy = api.create("{" + LARGEST_ROOM + ",'pattern':'" + handle + "'}");
                assertThat(api.get(copy.path()).json().get("population").asInt())
                        .isEqualTo(SIDE * SIDE);
            }
            assertThat(api.request("POST", "/api/patterns", file).body()).contains("1,000,000 live cells");
            assertThat(process.err()).isEmpty();
        }
    }

    @Test
    @FullOnly
    void theLargestExportOpensInPetriRunInHalfAGigabyte() throws IOException {
        Path file = largestExport();
        try (PetriProcess run = new PetriProcess(data, "run", file.toString())) {
            assertThat(run.exitCode()).as(run.err()).isZero();
            assertThat(run.out().getBytes(UTF_8)).isEqualTo(Files.readAllBytes(file));
        }
    }

    @Test
    void anUploadSaysWhatRoomItsFileWants() {
        try (TestServer server = new TestServer(data)) {
            JsonNode upload = server.post("/api/uploads", "#N Blinker\nx = 3, y = 1, rule = B3/S23:P9,7\n3o!")
                    .json();
            assertThat(upload.get("name").asText()).isEqualTo("Blinker");
            assertThat(upload.get("grid")).isEqualTo(Api.parse("{\"topology\":\"walled\",\"width\":9,\"height\":7}"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle", "cells"})
    void anEmptyBoardsExportMakesAnEmptyRoomAndCannotBeStamped(String format) {
        try (TestServer server = new TestServer(data)) {
            String grid = "'topology':'walled','width':9,'height':7";
            Api.Made room = server.create("{" + grid + "}");
            String handle = upload(server, export(server, room, format));
            Api.Made copy = server.create("{" + grid + ",'pattern':'" + handle + "'}");
            assertThat(export(server, copy, format)).isEqualTo(export(server, room, format));

            Script ada = server.script(copy);
            JsonNode refusal = ada.answer(ada.fire("stamp", "'handle':'" + handle + "','x':0,'y':0"));
            assertThat(refusal.get("code").asText()).isEqualTo("bad_message");
            assertThat(refusal.get("message").asText()).contains("no live cells");
            ada.act("toggle", "'x':1,'y':1");
        }
    }

    @Test
    void anEmptyUploadStillHasItsGrid() {
        try (TestServer server = new TestServer(data)) {
            byte[] file = export(server, server.create("{'topology':'walled','width':9,'height':7}"), "rle");
            assertThat(server.request("POST", "/api/uploads", file).json().get("grid"))
                    .isEqualTo(Api.parse("{\"topology\":\"walled\",\"width\":9,\"height\":7}"));
        }
    }

    /** Each block lies in one tile here, and across four once a new room has centred the pattern. */
    @ParameterizedTest
    @ValueSource(strings = {"rle", "cells"})
    void aPlanesExportThatIsTooLargeToOpenSaysSo(String format) {
        try (TestServer server = new TestServer(data, "--max-plane-tiles", "4096")) {
            Api.Made room = server.create("{'topology':'plane'}");
            Script ada = server.script(room);
            ada.act("place", "'cells':" + blocks(3));
            Api.Reply small = server.get(room.path() + "/pattern." + format);
            assertThat(small.headers().firstValue("Petri-Warning")).isEmpty();
            assertThat(small.body()).doesNotContain(TOO_LARGE);

            ada.act("place", "'cells':" + blocks(33));
            Api.Reply large = server.get(room.path() + "/pattern." + format);
            String warning = large.headers().firstValue("Petri-Warning").orElseThrow();
            assertThat(warning).contains(TOO_LARGE, "4,356 tiles", "--max-plane-tiles");
            assertThat(large.body().lines().toList().get(format.equals("rle") ? 2 : 1))
                    .endsWith(warning);
            String handle = upload(server, large.body().getBytes(UTF_8));
            assertThat(server.post("/api/rooms", "{'topology':'plane','pattern':'" + handle + "'}")
                            .body())
                    .contains("--max-plane-tiles");
        }
    }

    @Test
    @FullOnly
    void aPlaneOpensWithAsManyTilesAsHalfAGigabyteHolds() throws IOException {
        String row = "2o62b".repeat(250) + "$\n";
        IntFunction<byte[]> blocks =
                tiles -> ("x = 0, y = 0\n" + (row + row + "62$\n").repeat(tiles / 250) + "!").getBytes(UTF_8);
        try (PetriProcess process = new PetriProcess(
                        data, "--port", "0", "--data", data.resolve("rooms").toString());
                Api api = process.api()) {
            Api.Made room = api.create("{'topology':'plane','pattern':'" + upload(api, blocks.apply(50_000)) + "'}");
            api.connect(room.id()).hello("'frames':'none'").act("step", "'generations':5");
            assertThat(api.get(room.path()).json().get("population").asInt()).isEqualTo(4 * 50_000);

            String tooMany = upload(api, blocks.apply(65_000));
            assertThat(api.post("/api/rooms", "{'topology':'plane','pattern':'" + tooMany + "'}")
                            .body())
                    .contains("--max-board-mib");
            assertThat(process.err()).isEmpty();
        }
    }

    @Test
    void aPlanesExportOverTheBodyLimitSaysSo() {
        try (TestServer server = new TestServer(data, "--max-body-bytes", "100")) {
            Api.Made room = server.create("{'topology':'plane'}");
            server.script(room).act("place", "'cells':" + blocks(5));
            Api.Reply export = server.get(room.path() + "/pattern.rle");
            assertThat(export.body()).contains(TOO_LARGE, "the limit is 100");
            assertThat(server.post("/api/uploads", export.body()).body()).contains("--max-body-bytes");
        }
    }

    @Test
    void aSparseFileOverVeryManyTilesIsRefused() {
        try (TestServer server = new TestServer(data)) {
            Api.Reply refusal = server.post("/api/uploads", "o64$".repeat(500_000) + "!");
            assertThat(refusal.status()).isEqualTo(400);
            assertThat(refusal.body()).contains("too large to open");
        }
    }

    @Test
    void stuckLargeFilesKeepOutOnlyOtherLargeOnes() throws IOException {
        byte[] large = ("3o!" + "\n".repeat(2 << 20)).getBytes(UTF_8);
        List<Socket> stuck = new ArrayList<>();
        try (TestServer server = new TestServer(data)) {
            // Two fill the memory, but one that is still arriving may lose its place to the file that tests for that.
            Api.eventually(() -> {
                stuck.add(stuckUpload(server));
                assertThat(server.request("POST", "/api/uploads", large).body()).contains("--max-transfer-mib");
            });
            upload(server, "3o!".getBytes(UTF_8));
            upload(server, ("3o!" + "\n".repeat(1_000_000)).getBytes(UTF_8));

            for (Socket socket : stuck) {
                socket.close();
            }
            Api.eventually(() -> upload(server, large));
        }
    }

    @Test
    void aLargeLessonNeedsTheSameMemoryAsOtherFiles() throws IOException {
        String lesson = TestClass.lesson(TestClass.FREE);
        String padding = " ".repeat(100_000);
        try (TestServer server = new TestServer(data, "--max-transfer-mib", "1")) {
            try (Socket unused = stuckUpload(server)) {
                assertThat(server.post("/api/lessons", padding + lesson).body()).contains("--max-transfer-mib");
                assertThat(server.post("/api/classes", padding + "{'lesson':" + lesson + "}")
                                .body())
                        .contains("--max-transfer-mib");
                TestClass.create(server);
            }
            Api.eventually(() -> assertThat(
                            server.post("/api/lessons", padding + lesson).status())
                    .isEqualTo(200));
        }
    }

    @Test
    void largeUploadsLeaveStorageForSmallOnes() {
        Random random = new Random(1);
        StringBuilder soup = new StringBuilder();
        for (int i = 1; i <= 400 * 400; i++) {
            soup.append(random.nextBoolean() ? 'O' : '.').append(i % 400 == 0 ? "\n" : "");
        }
        try (TestServer server = new TestServer(data, "--max-upload-mib", "1")) {
            assertThat(IntStream.range(0, 100)
                            .mapToObj(i ->
                                    server.post("/api/uploads", soup.toString()).body())
                            .anyMatch(body -> body.contains("--max-upload-mib")))
                    .isTrue();
            // Together these take more than one large upload would have.
            for (int i = 0; i < 10; i++) {
                upload(server, soup.substring(0, 401 * 200).getBytes(UTF_8));
            }
        }
    }

    /** Sends all but the last byte of a body of the largest size. */
    private static Socket stuckUpload(Api api) throws IOException {
        URI url = URI.create(api.url());
        Socket socket = new Socket(url.getHost(), url.getPort());
        int size = 20 << 20;
        socket.getOutputStream()
                .write(("POST /api/uploads HTTP/1.1\r\nHost: petri\r\nContent-Length: " + size + "\r\n\r\n")
                        .getBytes(UTF_8));
        socket.getOutputStream().write(new byte[size - 1]);
        return socket;
    }

    /** A full board on which no cell has the colour of the one before, so that RLE has a letter for each. */
    private Path largestExport() throws IOException {
        Board board = new Board(World.torus(SIDE, SIDE));
        Random random = new Random(1);
        int colour = 0;
        for (int i = 0; i < SIDE * SIDE; i++) {
            colour = (colour + 1 + random.nextInt(Colours.NEUTRAL - 1)) % Colours.NEUTRAL;
            board.set(i % SIDE, i / SIDE, colour + 1);
        }
        Path file = data.resolve("largest.rle");
        try (Writer out = Files.newBufferedWriter(file)) {
            RleWriter.write(board, Caption.named("Full"), null, true, out);
        }
        assertThat(Files.size(file)).isGreaterThan((long) SIDE * SIDE);
        return file;
    }

    /** A square of blocks, one in every second tile. */
    private static CellList blocks(int side) {
        return CellList.copyOf(visitor -> IntStream.range(0, side * side * 4)
                .forEach(i -> visitor.visit(i / 4 % side * 128 + i % 2, i / 4 / side * 128 + i / 2 % 2, 1)));
    }

    private static byte[] export(Api api, Api.Made room, String format) {
        return api.exchange("GET", room.path() + "/pattern." + format, new byte[0])
                .body();
    }

    private static String upload(Api api, byte[] file) {
        Api.Reply reply = api.request("POST", "/api/uploads", file);
        assertThat(reply.status()).as(reply.body()).isEqualTo(201);
        return reply.json().get("handle").asText();
    }
}
