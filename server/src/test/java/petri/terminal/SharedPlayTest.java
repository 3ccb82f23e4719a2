package petri.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.Script;
import petri.TestServer;
import petri.client.RoomClient;
import petri.game.command.Clear;
import petri.game.command.Configure;
import petri.game.command.Pause;
import petri.game.command.Place;
import petri.game.command.SettingsChange;
import petri.game.command.Step;
import petri.game.command.Toggle;
import petri.game.settings.Access;
import petri.life.CellList;
import petri.pattern.read.PatternReader;
import petri.protocol.ClientMessage;

/** The real program in a server's room, beside a second client. */
class SharedPlayTest {
    @TempDir
    static Path data;

    private static TestServer server;

    @TempDir
    Path folder;

    @BeforeAll
    static void startServer() {
        server = new TestServer(data);
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }

    @Test
    void twoPlayersShareALargeBoardThroughARestart() throws IOException {
        Api.Made room = server.create("{'width':1024,'height':1024}");
        RoomClient grace = server.join(room, ClientMessage.Hello.player("Grace").withHostToken(room.hostToken()));
        try (Tmux window = new Tmux(folder, 80, 24, "", server.link(room), "--name", "Ada")) {
            window.shows("You: 0  Grace: 0", "Online  At 512,512").press("Space");
            Api.eventually(() -> assertThat(cell(grace, 512, 512)).isEqualTo(2));
            Api.soon(grace.send(new Place(CellList.of(513, 512, 5, 5), CellList.EMPTY)));
            window.shows("You: 1  Grace: 2", ". X X .");
            assertThat(window.styledScreen()).contains("38;5;33m", "38;5;208m");
            window.press("w", "Enter").shows("Saved");
            assertThat(PatternReader.read(Files.readAllBytes(folder.resolve("board.rle")))
                            .cells()
                            .size())
                    .isEqualTo(3);

            window.press("3").shows("Scatter 30%? 1 other player is here.").press("n");
            window.press("Escape")
                    .shows("Clear the board?", "Pop 3 ")
                    .press("y")
                    .shows("Pop 0 ");
            window.press("u").shows("You: 1  Grace: 2");
            Api.soon(grace.send(new Clear()));
            window.shows("Grace cleared the board; b takes it back").press("b").shows("You: 1  Grace: 2");

            server.restart();
            Api.soon(grace.send(new Toggle(514, 512)));
            window.shows("You: 1  Grace: 3", "Online")
                    .until(screen -> assertThat(screen).doesNotContain("restarting"));
            window.press("Left", "Space").shows("You: 2  Grace: 3", ". X X X X .");
            Api.soon(grace.send(new Configure(new SettingsChange(null, null, Access.HOST, null, null, null, null))));
            window.press("r").shows("The host keeps the controls", "Paused");
            server.request("DELETE", room.path(), new byte[0], "Authorization", "Bearer " + room.hostToken());
            window.endsCleanly(1, "petri: This room has been deleted");
        }
    }

    @Test
    void aPuzzleShowsItsTaskAndIsResetAndSubmitted() throws IOException {
        Api.Made room = server.create("""
                {'mode':'puzzle','puzzle':{'title':'Blink','text':'Make something that repeats.','hints':['Try a line.'],
                'board':{'width':16,'height':12},'zones':[{'x':4,'y':4,'width':5,'height':3}],'budget':3,'par':3,
                'goal':{'kind':'period','period':2}}}""");
        try (Tmux window = new Tmux(folder, 80, 24, "", server.link(room), "--name", "Ada")) {
            window.shows("Make something that repeats.", "every 2 generations")
                    .press("h")
                    .shows("Try a line.");
            window.press("Enter").shows("Cells 0/3  Par 3", ". : : : : : .");
            window.press("Space", "Right", "Space", "Enter").shows("Not yet: Every cell is dead at generation 1");
            window.press("g").shows("Gen 1  Pop 0").press("x").shows("Gen 0  Pop 2");
            window.press("s").shows("Gen 1").press("Right", "Space").shows("Gen 0  Pop 3", "Cells 3/3");
            window.press("Up", "Space").shows("You have used all your cells");
            window.press("Enter").shows("Solved with 3 cells", "Best 3");
        }
    }

    @Test
    void undoTakesBackOnlyThePlayersOwnEdits() throws IOException {
        Api.Made room = server.create("{'width':20,'height':16}");
        RoomClient grace = server.join(room, ClientMessage.Hello.player("Grace"));
        String link = "<" + server.url() + "/r/" + room.id().substring(0, 4) + "\u2013"
                + room.id().substring(4) + ">.";
        try (Tmux window = new Tmux(folder, 80, 24, "LC_ALL=C.UTF-8", link, "--name", "Ada")) {
            window.shows("Online").press("r", "Space", "Right", "Space").shows("Running", "Draft 2");
            Api.soon(grace.send(new Pause()));
            window.shows("Paused").press("Down", "Space", "Left", "Space").shows("Draft 4", "Pop 0 ");
            window.press("u").shows("Draft 3").press("Space").shows("Draft 4");
            window.press("Enter").shows("You: 4", "Paused").press("r").shows("Running");
            Api.soon(grace.send(block(1, 1)));
            window.shows("Grace: 4").press("u").shows("You: 0  Grace: 4", "Running");
            window.press("y").shows("You: 4  Grace: 4");

            Api.soon(grace.send(new Clear()));
            Api.soon(grace.send(block(1, 12)));
            Api.soon(grace.send(new Clear()));
            Api.soon(grace.send(block(15, 1)));
            window.shows("You: 0  Grace: 4", "Grace cleared the board")
                    .press("u")
                    .shows("Undone", "Grace: 4");
            window.press("b").shows("Take back Grace's clear in generation").press("y", "y");
            window.shows("You: 0  Grace: 8", "Grace's clear has been taken back");
            window.press("u").shows("You have no edit to undo");
            window.press("b").shows("has been taken back", "You: 0  Grace: 8");

            Api.soon(grace.send(new Pause()));
            window.shows("Paused").press("Space").shows("You: 1");
            Api.soon(grace.send(new Step(100_000)));
            Api.soon(grace.send(new Step(100_000)));
            window.press("u").shows("That edit is too far back to undo; the room's page has a timeline");
        }
    }

    @Test
    void aRefusalNamesNoFlag(@TempDir Path limitedData, @TempDir Path secondFolder) throws IOException {
        try (TestServer limited = new TestServer(limitedData, "--max-players", "1", "--max-command-cells", "4")) {
            String link = limited.link(limited.create("{}"));
            try (Tmux window = new Tmux(folder, 80, 24, "", link)) {
                window.shows("Online").press("p", "glider", "Enter", "Space").shows("holds up to 4 cells, not 5");
                try (Tmux second = new Tmux(secondFolder, 80, 24, "", link)) {
                    second.endsCleanly(1, "petri: The room has its 1 players; you can still watch");
                }
            }
        }
    }

    @Test
    void aMatchIsPlayedToItsEnd() throws IOException {
        Api.Made room = server.create(
                "{'mode':'match','width':32,'height':16,'rounds':1,'generations':60,'rate':60,'planSeconds':600,'budget':6}");
        try (Tmux window = new Tmux(folder, 80, 24, "", server.link(room))) {
            window.shows("Waiting", "Press r when you are ready", ". : : : : : .", ". , , , , , .");
            Script rival = server.script(room);
            rival.act("ready");
            window.shows("Ready 1/2").press("r").shows("Round 1/1  Planning 5", "Budget 6  Score 0-0");
            window.press("r").shows("Launch with nothing placed?").press("n");
            window.click(0, 2).shows("Cells must be inside your own home");
            window.press("c", "p", "glider", "Enter", "r").shows("The pattern in hand is not placed");
            window.press("n", "Space").shows("Budget 1", "O O O").press("Escape");
            // A key straight after Escape would be read as one with Alt.
            window.shows("r ready").press("u").shows("Budget 6").press("y").shows("Budget 1");
            window.shows("r ready").press("r").shows("Waiting for the others");
            window.press("x").shows("Plan your opening").press("r").shows("Waiting for the others");
            rival.act("ready");
            window.shows("Finished", "Wins 1-0", "You won the match. Press r for a rematch");
            long score = rival.latest("match", match -> match.path("winner").asInt() == 1)
                    .at("/scores/1")
                    .asLong();
            window.shows("Score " + score + "-0").press("r");
            rival.act("rematch");
            window.shows("Planning", "Wins 0-0").press("C-c").endsCleanly(0);
        }
    }

    @Test
    void aWatcherTakesASeatAndStopsWaitingForSomeoneWhoHasLeft() throws IOException {
        Api.Made room = server.create("{'mode':'match','graceSeconds':3600}");
        Script rival = server.script(room);
        rival.welcome();
        try (Tmux window = new Tmux(folder, 80, 24, "", server.link(room) + "?as=spectator")) {
            window.shows("Press s to take a free seat").press("s").shows("Press r when you are ready");
            rival.abort();
            window.shows("Ada has left; n frees the seat").press("n").shows("Press r when you are ready");
        }
    }

    @Test
    void aHostSeatsABotOfAChosenLevel() throws IOException {
        Api.Made room = server.create("{'mode':'match'}");
        try (Tmux window = new Tmux(folder, 80, 24, "", server.link(room) + "#host=" + room.hostToken())) {
            window.shows("Press r when you are ready").press("4").shows("Expert bot", "Ready 1/2");
        }
    }

    @Test
    void aPlayerChatsAndMutesAndStaysRemovedInTheNextRun(@TempDir Path secondFolder) throws IOException {
        Api.Made room = server.create("{'mode':'match','teamSize':2}");
        Script host = server.host(room).send("{'type':'chat','text':'Said earlier'}");
        host.next("chat");
        try (Tmux window = new Tmux(folder, 80, 24, "LC_ALL=C.UTF-8", server.link(room), "--name", "Bob")) {
            window.shows("host Ada: Said earlier", "/ chat", "Ada: 0 host");
            assertThat(window.styledScreen()).contains("\033[7mhost");
            window.press("/", "Tab", "go left", "Enter").shows("(team) Bob: go left", "To your team: _");
            window.press("Tab", "quite ready, 世界", "Enter").shows("Bob: quite ready, 世界");
            assertThat(host.next("chat").get("text").asText()).isEqualTo("quite ready, 世界");

            host.send("{'type':'chat','text':'" + "on and on ".repeat(20) + "the end'}");
            window.shows("the end").press("Up", "m").shows("Ada: (muted)");
            assertThat(window.screen()).doesNotContain("the end", "Said earlier");
            window.press("Up", "m").shows("the end", "Said earlier");

            host.act("configure", "'chat':'phrases'");
            window.shows("2 Good luck!").press("2").shows("Bob: Good luck!");
            host.act("configure", "'chat':'off'");
            window.shows("Chat is switched off");
            host.act("remove", "'player':'p2'");
            window.endsCleanly(1, "petri: The host has removed you from this room");
        }
        Files.move(folder.resolve(".config"), secondFolder.resolve(".config"));
        try (Tmux again = new Tmux(secondFolder, 80, 24, "", server.link(room))) {
            again.endsCleanly(1, "petri: The host has removed you from this room");
        }
    }

    @Test
    void aHostSwitchesChatOffAndOnAndARefusedLineIsNotLost() throws IOException {
        Api.Made room = server.create("{}");
        try (Tmux window =
                new Tmux(folder, 80, 24, "LC_ALL=C.UTF-8", server.link(room) + "#host=" + room.hostToken())) {
            window.shows("/ chat").press("/", "C-o").shows("Switch chat off").press("y");
            window.shows("Chat is switched off").press("C-o").shows("To everyone: _");
            window.press("\u2800", "Enter").shows("not all of them blank", "To everyone: \u2800_");
        }
    }

    @Test
    void aMissingRoomIsOneLine() throws IOException {
        try (Tmux window = new Tmux(folder, 80, 24, "", server.url() + "/r/k7m29qxd")) {
            window.endsCleanly(1, "petri: There is no such room");
        }
    }

    private static Place block(int x, int y) {
        return new Place(CellList.of(x, y, x + 1, y, x, y + 1, x + 1, y + 1), CellList.EMPTY);
    }

    private static int cell(RoomClient client, int x, int y) {
        return client.read(replica -> replica.board().get(x, y));
    }
}
