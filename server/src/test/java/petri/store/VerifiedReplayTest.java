package petri.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.Script;
import petri.TestServer;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.command.Remove;
import petri.game.match.Match;
import petri.game.match.MatchSettings;
import petri.game.match.MatchStatus;
import petri.game.match.Ready;
import petri.game.match.Rematch;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.Colours;
import petri.life.World;
import petri.life.rule.Rule;
import petri.store.codec.StoredJson;
import petri.store.sqlite.DataFolder;

/** A replay that no longer gives the board that was played is reported, and never shown as history. */
class VerifiedReplayTest {
    @TempDir
    Path data;

    /** A changed rule in the first checkpoint stands in for a changed kernel. */
    @ParameterizedTest
    @ValueSource(ints = {30, 1200})
    void aReplayThatStepsDifferentlyIsCalledDamaged(int generations) {
        Api.Made room;
        try (TestServer server = new TestServer(data)) {
            room = server.create("{}");
            Script ada = server.script(room);
            ada.act("scatter", "'percent':35");
            ada.act("step", "'generations':" + generations);
        }
        try (Database database = new DataFolder(data).open()) {
            database.write(handle -> {
                Checkpoint.State state = StoredJson.decode(
                        "",
                        "",
                        () -> StoredJson.unpack(
                                handle.select("SELECT state FROM checkpoints")
                                        .mapTo(byte[].class)
                                        .one(),
                                Checkpoint.State.class));
                String changed = StoredJson.toJson(state).replace("\"births\":8", "\"births\":72");
                return handle.execute("UPDATE checkpoints SET state = ?", (Object) StoredJson.pack(Api.parse(changed)));
            });
        }

        try (TestServer server = new TestServer(data)) {
            assertThat(server.get(room.path() + "/pattern.rle?generation=0").status())
                    .isEqualTo(200);
            assertThat(server.get(room.path() + "/pattern.rle?generation=10")
                            .json()
                            .get("code")
                            .asText())
                    .isEqualTo("room_damaged");
            assertThat(server.post(room.path() + "/fork", "{'generation':10}").status())
                    .isEqualTo(500);
            assertThat(server.connect(room.id()).hello().closeCode()).isEqualTo(4006);
        }
    }

    @Test
    void theChecksumIsTheOneThatJournalsHold() {
        Board board = new Board(World.plane(Rule.LIFE));
        assertThat(board.checksum()).isZero();
        board.set(-1, 70, 9);
        board.set(3, 4, 1);
        board.set(4, 4, 2);
        board.set(200, 4, 3);
        board.set(200, 4, Colours.DEAD);

        assertThat(board.checksum()).isEqualTo(0x3BB132D383F8DAD9L);
    }

    /** Release 1 started this match against a player who had left, and gave the host the win for removing them. */
    @Test
    void aMatchOfFormatOneIsReplayedByItsOwnRulesUntilItIsUpgraded() throws IOException {
        MatchSettings rules = MatchSettings.DEFAULT;
        String stored = StoredJson.toJson(Checkpoint.initial(rules.forRoom("", rules.defaultWorld()), BoardImage.EMPTY)
                        .state())
                .replace(",\"upgraded\":true", "");
        Game game =
                new Game(new Checkpoint(StoredJson.fromJson(stored, Checkpoint.State.class), BoardImage.EMPTY, null));
        Match match = (Match) game.mode();
        List.of(
                        new Event.Joined("p1", "Ada", 1, "a"),
                        new Event.Joined("p2", "Bob", 2, "b"),
                        new Event.Accepted("p2", 1, new Ready()),
                        new Event.Left("p2"),
                        new Event.Accepted("p1", 1, new Ready()),
                        new Event.Accepted("p1", 2, new Remove("p2")),
                        new Event.Joined("p3", "Cy", 2, "c"),
                        new Event.Accepted("p1", 3, new Rematch()),
                        new Event.AllDisconnected())
                .forEach(game::apply);
        assertThat(match.status().seats().get(0).ready()).isTrue();

        game.apply(new Event.Upgraded());
        assertThat(match.status().seats().get(0).ready()).isFalse();
        assertThat(match.status().winner()).isEqualTo(1);
    }

    @Test
    void aMatchKeepsTheHomesThatItWasMadeWith() throws IOException {
        MatchSettings rules = MatchSettings.DEFAULT;
        String stored = StoredJson.toJson(Checkpoint.initial(rules.forRoom("", rules.defaultWorld()), BoardImage.EMPTY)
                .state());
        Checkpoint.State elsewhere =
                StoredJson.fromJson(stored.replace("\"x\":16,", "\"x\":7,"), Checkpoint.State.class);

        Match match = (Match) new Game(new Checkpoint(elsewhere, BoardImage.EMPTY, null)).mode();
        assertThat(match.status().homes()).map(MatchStatus.Home::x).containsExactly(7, 64);
    }
}
