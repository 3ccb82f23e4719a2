package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Script;
import petri.TestServer;
import petri.client.RoomClient;
import petri.game.command.Run;
import petri.game.command.Scatter;
import petri.life.PlainBoard;

class SocketsTest {
    @TempDir
    Path data;

    @Test
    void theHandshakeRefusesOtherSitesAndCompression() throws IOException {
        try (TestServer server = new TestServer(data, "--allow-origin", "https://friend.example")) {
            assertThat(handshake(server, server.url()))
                    .startsWith("HTTP/1.1 101")
                    .doesNotContain("deflate");
            assertThat(handshake(server, "https://friend.example")).startsWith("HTTP/1.1 101");
            assertThat(handshake(server, "https://stranger.example")).startsWith("HTTP/1.1 403");
            assertThat(server.post("/api/rooms", "{}", "Origin", "https://stranger.example")
                            .status())
                    .isEqualTo(403);
        }
    }

    @Test
    void aStalledViewerSkipsToASnapshotAndThenGetsItsAck() {
        try (TestServer server = new TestServer(data)) {
            Api.Made room = server.create("{'width':256,'height':256,'rate':60}");
            RoomClient healthy = server.join(room, "Ada");
            Script slow = server.script(room);
            slow.stall();
            Api.soon(healthy.send(new Scatter(35, null)));
            Api.soon(healthy.send(new Run()));
            Api.eventually(() ->
                    assertThat(server.metric("petri_frames_skipped_total")).isGreaterThan(10));
            long pause = slow.fire("pause");
            Api.eventually(() -> assertThat(
                            healthy.<Boolean>read(replica -> replica.room().running()))
                    .isFalse());
            slow.readOn();
            assertThat(slow.messages().indexOf(slow.answer(pause)))
                    .isGreaterThan(slow.messages().indexOf(slow.next("snapshot")));
            assertThat(slow.board()).isEqualTo(healthy.read(replica -> PlainBoard.mapOf(replica.board())));
        }
    }

    @Test
    void aPageThatReportsNoProgressIsSparedFramesUntilItDoes() {
        try (TestServer server = new TestServer(data)) {
            Api.Made room = server.create("{}");
            Script page = server.script(room).send("{'type':'progress','frames':0}");
            page.act("pause");
            Script other = server.script(room);
            IntStream.range(0, 100).forEach(i -> other.fire("step"));
            long generation = other.act("pause").get("generation").asLong();
            page.send("{'type':'ping'}").next("pong");
            assertThat(page.all("diff")).hasSize(89);
            assertThat(page.send("{'type':'progress','frames':90}")
                            .next("snapshot")
                            .get("generation")
                            .asLong())
                    .isEqualTo(generation);
        }
    }

    @Test
    void aQuietSocketStaysWhileADeadOrMuteOneGoes() {
        try (TestServer server = new TestServer(data, "--silence-seconds", "3", "--hello-seconds", "2")) {
            Api.Made room = server.create("{}");
            Script quiet = server.script(room);
            server.script(room).stall();
            Script mute = server.connect(room.id());
            assertThat(mute.closeCode()).isEqualTo(4000);
            assertThat(mute.next("error").get("message").asText()).contains("--hello-seconds");
            Api.eventually(() -> assertThat(
                            server.get(room.path()).json().get("players").asInt())
                    .isEqualTo(1));
            quiet.act("pause");
        }
    }

    @Test
    void aSocketThatSendsCloseAndStopsReadingGivesBackItsFrame() {
        try (TestServer server = new TestServer(data, "--max-transfer-mib", "1", "--silence-seconds", "600")) {
            Api.Made room = server.create("{'width':1024,'height':1024}");
            Script ada = server.script(room, "'view':{'x':0,'y':0,'width':1,'height':1}");
            ada.act("scatter", "'percent':25");
            Script leaver = server.connect(room.id());
            leaver.stall();
            leaver.hello();
            Api.eventually(
                    () -> assertThat(server.metric("petri_sent_bytes_total")).isGreaterThan(2 << 20));

            leaver.sendClose();

            server.connect(room.id()).hello().next("snapshot");
            Api.eventually(() -> assertThat(server.metric("petri_viewers")).isEqualTo(2));
        }
    }

    private static String handshake(TestServer server, String origin) throws IOException {
        URI uri = URI.create(server.url());
        try (Socket socket = new Socket(uri.getHost(), uri.getPort())) {
            socket.getOutputStream()
                    .write(String.join(
                                    "\r\n",
                                    "GET /ws/rooms/abcdefgh HTTP/1.1",
                                    "Host: " + uri.getAuthority(),
                                    "Origin: " + origin,
                                    "Upgrade: websocket",
                                    "Connection: Upgrade",
                                    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
                                    "Sec-WebSocket-Version: 13",
                                    "Sec-WebSocket-Extensions: permessage-deflate",
                                    "",
                                    "")
                            .getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .collect(Collectors.joining("\n"));
        }
    }
}
