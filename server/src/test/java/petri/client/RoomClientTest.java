package petri.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.FullOnly;
import petri.PetriProcess;
import petri.TestServer;
import petri.game.Moment;
import petri.game.command.Clear;
import petri.game.command.Configure;
import petri.game.command.Place;
import petri.game.command.Profile;
import petri.game.command.Restore;
import petri.game.command.Scatter;
import petri.game.command.SettingsChange;
import petri.game.command.Speed;
import petri.game.command.Step;
import petri.game.command.Toggle;
import petri.game.match.MatchSettings;
import petri.game.match.MatchStatus;
import petri.game.match.Plan;
import petri.game.settings.Access;
import petri.life.CellList;
import petri.life.Rect;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

class RoomClientTest {
    private static final CellList GLIDER = CellList.of(1, 0, 2, 1, 0, 2, 1, 2, 2, 2);

    @TempDir
    Path data;

    @Test
    void twoClientsShareABoardAndRideOutARestart() {
        try (TestServer server = new TestServer(data)) {
            Api.Made room = server.create("{}");
            RoomClient ada = server.join(room, "Ada");
            RoomClient bob = server.join(room, "Bob");
            Api.soon(ada.send(new Place(GLIDER, CellList.EMPTY)));
            CompletableFuture<?> duringRestart = bob.send(new Toggle(50, 50));
            server.restart();
            Api.soon(duringRestart);
            Api.soon(bob.send(new Toggle(60, 60)));
            for (RoomClient client : List.of(ada, bob)) {
                Api.eventually(() -> assertThat(client.<Map<Integer, Integer>>read(
                                replica -> replica.board().population().byColour()))
                        .isEqualTo(Map.of(1, 5, 2, 2)));
            }
            assertThat(bob.<Long>read(replica -> replica.welcome().epoch())).isEqualTo(2);
        }
    }

    @Test
    void readsEveryKindOfMessageAndWritesEveryCommand() {
        try (TestServer server = new TestServer(data)) {
            Api.Made match = server.create("{'mode':'match','teams':3}");
            RoomClient player = server.join(match, "Ada");
            Api.eventually(() -> assertThat(player.<Optional<Plan>>read(replica -> replica.latest(Plan.class)))
                    .isPresent());
            assertThat(player.<Integer>read(replica -> replica.room()
                            .modeSettings(MatchSettings.class)
                            .orElseThrow()
                            .teams()))
                    .isEqualTo(3);
            assertThat(player.<Integer>read(replica -> replica.latest(MatchStatus.class)
                            .orElseThrow()
                            .homes()
                            .size()))
                    .isEqualTo(3);

            Api.Made room = server.create("{'topology':'plane'}");
            RoomClient host = server.join(
                    room,
                    new ClientMessage.Hello(
                            "Ada",
                            ClientMessage.Frames.BINARY,
                            ClientMessage.Role.PLAYER,
                            null,
                            room.hostToken(),
                            null,
                            new Rect(0, 0, 9, 9),
                            true));
            Stream.of(
                            new Scatter(100, new Rect(1, 1, 2, 2)),
                            new Step(3),
                            new Clear(),
                            new Restore(Moment.endOf(2)),
                            new Speed(5),
                            new Profile("Eve", 4),
                            new Configure(new SettingsChange("Ours", null, Access.HOST, null, null, null, null)))
                    .forEach(command -> Api.soon(host.send(command)));
            Api.eventually(() -> assertThat(host.<List<Object>>read(replica -> List.of(
                            replica.room().name(),
                            replica.colour(),
                            replica.board().population().total(),
                            replica.latest(ServerMessage.BoardOverview.class)
                                    .map(picture -> picture.overview().columns()))))
                    .containsExactly("Ours", Optional.of(4), 4, Optional.of(2)));
            assertThat(host.<Optional<MatchSettings>>read(
                            replica -> replica.room().modeSettings(MatchSettings.class)))
                    .isEmpty();
        }
    }

    @Test
    void noticesAServerThatHasStoppedAnswering(@TempDir Path scratch) {
        try (PetriProcess server = new PetriProcess(
                scratch,
                "serve",
                "--port",
                "0",
                "--data",
                scratch.resolve("data").toString())) {
            Api api = server.api();
            Transport transport = new WebSocketTransport(api.link(api.create("{}")));
            try (RoomClient client =
                    new RoomClient(transport, ClientMessage.Hello.player("Ada"), new RoomClient.Listener() {})) {
                Api.soon(client.join());
                server.signal("STOP");
                Api.eventually(() -> assertThat(client.state()).isEqualTo(RoomClient.State.RECONNECTING));
                server.signal("CONT");
                Api.soon(client.send(new Toggle(1, 1)));
            }
        }
    }

    /** The fifth ping is due after 50 seconds. The limit on a pong is out of reach, so only a pong can lead to the next. */
    @Test
    @FullOnly
    void staysWithAServerThatNeverPings() throws Exception {
        CompletableFuture<String> closed = new CompletableFuture<>();
        try (MuteServer server = new MuteServer()) {
            new WebSocketTransport(server.link(), Duration.ofDays(1)).connect(new Transport.Receiver() {
                @Override
                public void onOpen(Transport.Sender sender) {}

                @Override
                public void onText(String text) {}

                @Override
                public void onBinary(ByteBuffer bytes) {}

                @Override
                public void onClose(int code, String reason) {
                    closed.complete(reason);
                }
            });

            server.accept();
            for (int pings = 0; pings < 5; pings++) {
                server.answerPing();
            }

            assertThat(closed).isNotDone();
        }
    }

    @Test
    void saysWhyItCannotJoin() {
        try (TestServer server = new TestServer(data)) {
            assertThatThrownBy(() -> server.join(new Api.Made("abcdefgh", ""), "Ada"))
                    .hasMessageContaining("no such room");
            assertThatThrownBy(() -> new WebSocketTransport("ftp://localhost/r/abcdefgh"))
                    .hasMessageContaining("not a room's link");
            Transport withTls = new WebSocketTransport(server.url().replace("http:", "https:") + "/r/abcdefgh");
            try (RoomClient client =
                    new RoomClient(withTls, ClientMessage.Hello.player("Ada"), new RoomClient.Listener() {})) {
                assertThatThrownBy(() -> Api.soon(client.join())).hasMessageContaining("Cannot set up TLS");
            }
        }
    }
}
