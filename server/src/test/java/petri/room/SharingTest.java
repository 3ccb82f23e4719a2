package petri.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.PetriProcess;
import petri.Script;
import petri.Seeds;
import petri.TestMatch;
import petri.TestServer;
import petri.life.CellList;

/** Legal use of one room that must not harm another, or the room's own past. The limits for players are on. */
class SharingTest {
    private static final String CORNER = "'view':{'x':0,'y':0,'width':1,'height':1}";

    @TempDir
    Path data;

    @Test
    void aCrowdThatRestoresALargeSoupAtOnceIsAnsweredInASmallHeap() {
        int side = Seeds.FULL ? 4096 : 2048;
        List<String> command = PetriProcess.command(
                        "--port", "0", "--data", data.resolve("rooms").toString())
                .stream()
                .map(word -> word.equals("-Xmx512m") && !Seeds.FULL ? "-Xmx160m" : word)
                .toList();
        try (PetriProcess process = new PetriProcess(data, new ProcessBuilder(command));
                Api server = process.api()) {
            Api.Made room = server.create("{'width':" + side + ",'height':" + side + "}");
            // The host's token spares these scatters the wait for their address's allowance.
            IntStream.range(0, 8)
                    .forEach(colour -> server.script(room, CORNER, "'hostToken':'" + room.hostToken() + "'")
                            .act("scatter", "'percent':10"));
            int population = server.get(room.path()).json().get("population").asInt();
            List<Script> crowd =
                    Stream.generate(() -> server.script(room, CORNER)).limit(24).toList();
            crowd.get(0).act("clear");
            Script bystander = server.script(server.create("{}"));

            List<Long> ids = crowd.stream()
                    .map(player -> player.fire("restore", "'generation':0,'edit':8"))
                    .toList();
            bystander.act("scatter", "'percent':30");
            bystander.act("undo");

            assertThat(IntStream.range(0, crowd.size())
                            .mapToObj(i ->
                                    crowd.get(i).answer(ids.get(i)).path("code").asText("ack")))
                    .contains("ack")
                    .isSubsetOf("ack", "rate_limited");
            assertThat(server.get(room.path()).json().get("population").asInt()).isEqualTo(population);
            assertThat(process.err()).doesNotContain("OutOfMemoryError");
        }
    }

    @Test
    void theTimelineNeedsNoReplayAndItsMarksArriveOverTheSocket() {
        try (TestServer server = new TestServer(data)) {
            Api.Made room = server.create("{}");
            Script ada = server.script(room);
            ada.act("place", "'cells':[[5,5],[6,5],[7,5]]");
            ada.act("step", "'generations':10");
            ada.act("clear");
            JsonNode marks = ada.latest(
                            "marks", message -> !message.get("marks").isEmpty())
                    .get("marks");
            Jdbi.create("jdbc:sqlite:" + data.resolve("petri.db"))
                    .useHandle(handle -> handle.execute("UPDATE checkpoints SET board = x'00'"));

            JsonNode timeline = server.get(room.path() + "/history").json();
            assertThat(timeline.get("marks")).isEqualTo(marks).hasSize(1);
            assertThat(timeline.get("samples")).hasSize(11);
            assertThat(server.script(room).next("marks").get("marks")).isEqualTo(marks);
            assertThat(server.get(room.path() + "/pattern.rle").status())
                    .as("a replay")
                    .isEqualTo(500);
        }
    }

    @Test
    void aBoardIsChargedForTheTilesAndColoursInUseAndGivesThemBack() {
        try (TestServer server = new TestServer(data, "--max-board-mib", "8")) {
            List<Script> empty = Stream.generate(
                            () -> server.script(server.create("{'width':4096,'height':4096}"), CORNER))
                    .limit(6)
                    .toList();
            assertThat(server.metric("petri_board_bytes")).isZero();
            String area = "'percent':1,'x':0,'y':0,'width':2560,'height':2560";

            empty.get(0).act("scatter", area);
            JsonNode refusal = empty.get(1).answer(empty.get(1).fire("scatter", area));
            assertThat(refusal.get("message").asText()).contains("--max-board-mib");

            Api.eventually(() -> assertThat(empty.get(0).outcome("clear")).isEqualTo("ack"));
            Api.eventually(() -> assertThat(server.metric("petri_board_bytes"))
                    .as("only the undo log")
                    .isLessThan(3 << 20));
        }
    }

    @Test
    void boardsThatOutgrowTheirSharePauseAndLeaveRoomForADefaultOne() {
        try (TestServer server = new TestServer(data, "--max-board-mib", "2")) {
            for (String board : List.of("'topology':'plane'", "'width':4096,'height':4096", "'topology':'plane'")) {
                Api.Made room = server.create("{" + board + ",'rule':'B1/S','rate':1000,'running':true}");
                Script ada = server.script(room, CORNER);
                ada.act("toggle", "'x':0,'y':0");

                ada.latest("notice", notice -> notice.get("message").asText().matches("Paused.*--max-board-mib.*"));
                assertThat(server.get(room.path()).json().get("running").asBoolean())
                        .isFalse();
                assertThat(server.script(server.create("{}")).outcome("scatter", "'percent':30"))
                        .isEqualTo("ack");
                assertThat(ada.outcome("eraseArea", "'x':0,'y':0,'width':9,'height':9"))
                        .isEqualTo("ack");
            }
        }
    }

    @Test
    void aGuestWhoKeepsRejoiningCannotPushTheHostsWorkOutOfTheHistory() {
        // Only the allowance of history is in the guest's way.
        try (TestServer server = new TestServer(data, "--history-kib", "8192", "--cells-per-second", "1000000000")) {
            Api.Made room = server.create("{'width':1024,'height':1024}");
            Script host = server.script(room, CORNER, "'hostToken':'" + room.hostToken() + "'");
            host.act("place", "'cells':[[5,5],[6,5],[7,5]]");
            host.act("scatter", "'percent':50");

            List<String> outcomes = new ArrayList<>();
            for (int visit = 0; visit < 40; visit++) {
                Script guest = server.script(room, CORNER);
                guest.act("clear");
                outcomes.add(guest.outcome("restore", "'generation':0,'edit':2"));
                guest.abort();
            }

            assertThat(outcomes).startsWith("ack").endsWith("rate_limited");
            assertThat(server.get(room.path() + "/pattern.rle?generation=0&edit=1")
                            .body())
                    .contains("3o");
            assertThat(server.script(room, CORNER).outcome("toggle", "'x':1,'y':1"))
                    .isEqualTo("ack");
            Script late = server.script(room, CORNER);
            late.act("scatter", "'percent':50,'x':0,'y':0,'width':100,'height':100");
            assertThat(late.outcome("undo"))
                    .as("a small undo, with the allowance used up")
                    .isEqualTo("ack");
            host.act("restore", "'generation':0,'edit':2");
        }
    }

    @Test
    void aNewPlayerGetsNoFreshAllowanceOfCellsButAnotherRoomDoes() {
        try (TestServer server = new TestServer(data, "--cells-per-second", "600")) {
            Api.Made room = server.create("{}");
            List<Script> guests =
                    Stream.generate(() -> server.script(room, CORNER)).limit(40).toList();
            List<Long> ids = guests.stream()
                    .map(guest -> guest.fire("scatter", "'percent':1"))
                    .toList();

            assertThat(IntStream.range(0, guests.size())
                            .mapToObj(i -> guests.get(i)
                                    .answer(ids.get(i))
                                    .path("code")
                                    .asText("ack")))
                    .contains("ack", "rate_limited");
            assertThat(server.script(room).outcome("toggle", "'x':1,'y':1")).isEqualTo("ack");
            assertThat(server.script(server.create("{}")).outcome("scatter", "'percent':1"))
                    .isEqualTo("ack");
        }
    }

    @Test
    void undosThatExplodeInOtherRoomsDoNotHoldUpADefaultRoomsUndo() {
        try (TestServer server = new TestServer(data)) {
            List<Script> exploders = Stream.generate(
                            () -> server.script(server.create("{'topology':'plane','rule':'B2/S'}"), CORNER))
                    .limit(9)
                    .toList();
            for (Script player : exploders) {
                player.act("scatter", "'percent':30,'x':0,'y':0,'width':30,'height':30");
                player.act("clear");
                player.act("step", "'generations':1000");
            }
            Script bystander = server.script(server.create("{}"));
            bystander.act("scatter", "'percent':30");

            exploders.forEach(player -> player.fire("undo"));
            bystander.act("undo");
            assertThat(exploders)
                    .as("The large undos go one at a time, so some are still unanswered")
                    .anyMatch(player ->
                            player.all("ack").size() + player.all("error").size() == 3);
        }
    }

    @Test
    void aMatchThatIsShortOfMemoryWaitsForItAndSaysSoOnce() {
        try (TestServer server = new TestServer(data, "--max-board-mib", "2")) {
            Api.Made sandbox = server.create("{'width':1024,'height':1024}");
            server.script(sandbox, CORNER).act("scatter", "'percent':1");
            TestMatch match =
                    new TestMatch(server, 2, "'width':2048,'height':2048,'budget':2000,'generations':4,'rounds':1");
            match.readyFor("planning");
            // A blinker in each of 320 tiles of the first home. A plan is a list, so only its reveal needs their
            // memory.
            for (int column = 0; column < 5; column++) {
                int left = 352 + 64 * column;
                match.player(1)
                        .act(
                                "place",
                                "'cells':"
                                        + CellList.copyOf(cells -> IntStream.range(0, 96)
                                                .forEach(i -> cells.visit(left + i % 3, 32 + i / 3 * 64, 1))));
                match.player(2)
                        .act(
                                "place",
                                "'cells':"
                                        + CellList.copyOf(cells -> IntStream.range(0, 96)
                                                .forEach(i -> cells.visit(1024 + left + i % 3, 32 + i / 3 * 64, 1))));
            }
            match.readyFor("running");
            match.player(1).next("notice");

            server.request("DELETE", sandbox.path(), new byte[0], "Authorization", "Bearer " + sandbox.hostToken());
            match.inPhase("finished");
            assertThat(match.player(1).all("notice"))
                    .filteredOn(notice -> notice.get("code").asText().equals("board_full"))
                    .hasSize(1);
        }
    }

    @Test
    void aRestedPlayerCanRestoreALargeBoard() {
        try (TestServer server = new TestServer(data)) {
            Api.Made room = server.create("{'width':2048,'height':2048}");
            server.script(room, CORNER).act("scatter", "'percent':30");
            Script ada = server.script(room, CORNER);
            ada.act("clear");

            assertThat(ada.outcome("restore", "'generation':0,'edit':1")).isEqualTo("ack");
        }
    }

    @Test
    void aRestoreIsJournalledAsTheCellsThatDiffer() {
        try (TestServer server = new TestServer(data)) {
            Api.Made room = server.create("{'width':512,'height':512}");
            Script ada = server.script(room, CORNER);
            ada.act("scatter", "'percent':50");
            ada.act("toggle", "'x':1,'y':1");
            ada.act("restore", "'generation':0,'edit':1");

            int largest = Jdbi.create("jdbc:sqlite:" + data.resolve("petri.db"))
                    .withHandle(handle -> handle.select("SELECT MAX(LENGTH(event)) FROM journal")
                            .mapTo(Integer.class)
                            .one());
            assertThat(largest).isLessThan(300);
        }
    }
}
