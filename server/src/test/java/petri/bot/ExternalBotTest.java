package petri.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.PetriProcess;
import petri.TestMatch;
import petri.TestServer;
import petri.client.WebSocketTransport;
import petri.game.BotLevel;

class ExternalBotTest {
    @TempDir
    Path data;

    @TempDir
    Path scratch;

    @Test
    void theBotCommandPlaysThroughARestartUntilItIsRemoved() {
        try (TestServer server = new TestServer(data)) {
            TestMatch table = new TestMatch(server, 1, "'rounds':1,'rate':1000,'trickle':0");
            try (PetriProcess bot = new PetriProcess(scratch, "bot", server.link(table.room), "--level", "hard")) {
                table.readyFor("planning");
                server.restart();
                table.rejoin(1);

                assertThat(table.readyFor("finished").get("winner").asInt()).isEqualTo(2);
                server.host(table.room).act("remove", "'player':'p2'");
                assertThat(bot.exitCode()).isEqualTo(1);
                assertThat(bot.out()).contains("Playing round 1", "Team 2 wins. Rounds by team: 0 - 1");
                assertThat(bot.err()).isEqualTo("petri: The host has removed you from this room\n");
            }
        }
    }

    @Test
    void aBotSaysWhyItCannotPlay() {
        try (TestServer server = new TestServer(data)) {
            assertThat(reasonToStop(server.link(server.create("{}")))).contains("sandbox");
            assertThat(reasonToStop(server.link(new TestMatch(server, 2, "'teams':2").room)))
                    .contains("no seat");
            assertThat(reasonToStop(server.url() + "/r/k7m29qxd")).containsIgnoringCase("room");
        }
    }

    @Test
    void theManualsJavaScriptBotBeatsAnIdlePlayer() {
        try (TestServer server = new TestServer(data)) {
            TestMatch table = new TestMatch(server, 1, "'rounds':1,'rate':1000,'trickle':0");
            ProcessBuilder node = new ProcessBuilder(
                    "node", "--experimental-websocket", "../docs/examples/bot.mjs", server.link(table.room));
            try (PetriProcess bot = new PetriProcess(scratch, node)) {
                table.readyFor("planning");

                assertThat(table.readyFor("finished").at("/scores/2").asInt()).isGreaterThan(1000);
                assertThat(bot.exitCode()).as(bot.err()).isZero();
                assertThat(bot.out()).isEqualTo("I won\n");
            }
        }
    }

    private static String reasonToStop(String link) {
        try (Bot bot = new Bot(new WebSocketTransport(link), BotLevel.EASY, null, Runnable::run, match -> {})) {
            return Api.soon(bot.play());
        }
    }
}
