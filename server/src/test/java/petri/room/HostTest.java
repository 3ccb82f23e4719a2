package petri.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import petri.Api;
import petri.Script;
import petri.SharedServer;

/** Each host action, tried first by someone who is not the host. */
class HostTest extends SharedServer {
    private Api.Made room;
    private Script host;
    private Script pupil;

    @BeforeEach
    void openRoom() {
        room = server.create("{}");
        host = server.host(room);
        pupil = server.script(room);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "name|'<b>Ours</b>'",
                "listed|true",
                "controls|'host'",
                "drawing|'host'",
                "closed|true",
                "follow|true"
            })
    void onlyTheHostConfigures(String setting, String value) {
        assertThat(pupil.outcome("configure", "'" + setting + "':" + value)).isEqualTo("forbidden");
        host.act("configure", "'" + setting + "':" + value);
        pupil.latest(
                "room", message -> message.get("room").get(setting).asText().equals(value.replace("'", "")));
    }

    @Test
    void theHostCanKeepTheControlsAndLockDrawing() {
        host.act("configure", "'controls':'host'");
        for (String control : List.of("step", "run", "pause", "speed", "clear", "scatter", "restore")) {
            assertThat(pupil.outcome(control, "'rate':5,'percent':5,'generation':0"))
                    .as(control)
                    .isEqualTo("forbidden");
            host.act(control, "'rate':5,'percent':5,'generation':0");
        }
        pupil.act("toggle", "'x':1,'y':1");
        host.act("configure", "'controls':'everyone','drawing':'host'");
        Script spectator = server.script(room, "'role':'spectator'");
        for (String edit : List.of("toggle", "place", "erase", "stamp", "clear", "scatter", "restore")) {
            String fields = "'x':1,'y':1,'width':1,'height':1,'cells':[[1,1]],'handle':'h','percent':5,'generation':0";
            assertThat(List.of(pupil.outcome(edit, fields), spectator.outcome(edit, fields)))
                    .as(edit)
                    .containsOnly("forbidden");
        }
        assertThat(spectator.outcome("run")).isEqualTo("forbidden");
        host.act("toggle", "'x':1,'y':1");
    }

    @Test
    void onlyTheHostRemovesAndTheTokenDiesToo() {
        assertThat(pupil.outcome("remove", "'player':'p1'")).isEqualTo("forbidden");
        host.act("remove", "'player':'p2'");
        assertThat(pupil.closeCode()).isEqualTo(4005);
        assertThat(server.connect(room.id()).hello(pupil.tokenField()).closeCode())
                .isEqualTo(4002);
    }

    @Test
    void aClosedRoomLetsInOnlyThoseItKnows() {
        host.act("configure", "'closed':true");
        assertThat(server.connect(room.id()).hello().closeCode()).isEqualTo(4006);
        assertThat(server.connect(room.id()).hello("'hostToken':'wrong'").closeCode())
                .isEqualTo(4002);
        assertThat(server.script(room, pupil.tokenField()).welcome().get("host").asBoolean())
                .isFalse();
        assertThat(server.host(room).welcome().get("host").asBoolean()).isTrue();
    }

    @Test
    void onlyTheHostLeadsTheView() {
        assertThat(pupil.send("{'type':'lead','x':9,'y':9,'width':9,'height':9}")
                        .next("error")
                        .get("code")
                        .asText())
                .isEqualTo("forbidden");
        host.send("{'type':'lead','x':1,'y':2,'width':3,'height':4}");
        assertThat(pupil.next("lead").get("height").asInt()).isEqualTo(4);
        assertThat(server.script(room).next("lead").get("x").asInt()).isEqualTo(1);
    }

    @Test
    void theHostCannotLockARivalOutOfAMatch() {
        assertThat(server.host(server.create("{'mode':'match'}")).outcome("configure", "'drawing':'host'"))
                .isEqualTo("bad_message");
        assertThat(server.post("/api/rooms", "{'mode':'match','drawing':'host'}")
                        .status())
                .isEqualTo(400);
    }

    @Test
    void onlyTheHostAddsABot() {
        assertThat(server.script(server.create("{'mode':'match'}")).outcome("addBot", "'level':'easy'"))
                .isEqualTo("forbidden");
    }

    @Test
    void onlyTheHostDeletes() {
        byte[] none = {};
        assertThat(server.request("DELETE", room.path() + "?token=" + room.hostToken(), none)
                        .status())
                .isEqualTo(401);
        assertThat(server.request(
                                "DELETE",
                                room.path(),
                                none,
                                "Authorization",
                                "Bearer " + pupil.welcome().at("/player/token").asText())
                        .status())
                .isEqualTo(403);
        assertThat(server.request("DELETE", room.path(), none, "Authorization", "Bearer " + room.hostToken())
                        .status())
                .isEqualTo(204);
        assertThat(pupil.closeCode()).isEqualTo(4004);
        assertThat(server.get(room.path()).status()).isEqualTo(404);
    }

    @Test
    void noTokenReachesAnotherPlayer() {
        host.act("toggle", "'x':1,'y':1");
        pupil.latest("players", message -> message.at("/players/0/host").asBoolean());
        assertThat(pupil.messages() + server.get(room.path()).body())
                .doesNotContain(
                        room.hostToken(), host.welcome().at("/player/token").asText());
    }
}
