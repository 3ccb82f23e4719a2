package petri.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.TestServer;
import petri.game.Access;
import petri.game.Command;
import petri.game.MatchRules;
import petri.game.Moment;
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
            Api.soon(ada.send(new Command.Place(GLIDER, CellList.EMPTY)));
            CompletableFuture<?> duringRestart = bob.send(new Command.Toggle(50, 50));
            server.restart();
            Api.soon(duringRestart);
            Api.soon(bob.send(new Command.Toggle(60, 60)));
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
            Api.eventually(() -> assertThat(player.<Optional<ServerMessage.Plan>>read(
                            replica -> replica.latest(ServerMessage.Plan.class)))
                    .isPresent());
            assertThat(player.<Integer>read(replica -> replica.room().match().teams()))
                    .isEqualTo(3);
            assertThat(player.<Integer>read(replica -> replica.latest(ServerMessage.MatchState.class)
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
                            new Rect(0, 0, 9, 9),
                            true));
            Stream.of(
                            new Command.Scatter(100, new Rect(1, 1, 2, 2), 0),
                            new Command.Step(3),
                            new Command.Clear(),
                            new Command.Restore(Moment.endOf(2)),
                            new Command.Speed(5),
                            new Command.Profile("Eve", 4),
                            new Command.Configure("Ours", null, Access.HOST, null, null, null))
                    .forEach(command -> Api.soon(host.send(command)));
            Api.eventually(() -> assertThat(host.<List<Object>>read(replica -> List.of(
                            replica.room().name(),
                            replica.colour(),
                            replica.board().population().total(),
                            replica.latest(ServerMessage.Picture.class)
                                    .map(picture -> picture.overview().columns()))))
                    .containsExactly("Ours", Optional.of(4), 4, Optional.of(2)));
            assertThat(host.<MatchRules>read(replica -> replica.room().match())).isNull();
        }
    }

    @Test
    void saysWhyItCannotJoin() {
        try (TestServer server = new TestServer(data)) {
            assertThatThrownBy(() -> server.join(new Api.Made("abcdefgh", ""), "Ada"))
                    .hasMessageContaining("no such room");
            assertThatThrownBy(() -> new WebSocketTransport("ftp://localhost/r/abcdefgh"))
                    .hasMessageContaining("not a room's link");
        }
    }
}
