package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import petri.chat.ChatLine;
import petri.chat.ChatLog;
import petri.client.Replica;
import petri.client.RoomClient;
import petri.error.ErrorCode;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.command.Jump;
import petri.game.result.FinishedMatch;
import petri.journal.Replay;
import petri.journal.RoomStore;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.BoardPatch;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.TilePosition;
import petri.life.Tiles;
import petri.protocol.ServerMessage;
import petri.protocol.TileView;

/** The whole journal, the oldest and the newest checkpoint, each client's answers and each replica must all agree. */
final class AgreementCheck {
    private final Simulation simulation;
    private final Scenario scenario;
    private final List<SimulatedClient> clients;
    private final Coverage coverage;

    /** Played from the room's start, with no checkpoint. */
    private final Game expected;

    private final Set<FinishedMatch> finished = new LinkedHashSet<>();
    private int entriesPlayed;

    AgreementCheck(Simulation simulation, Scenario scenario, List<SimulatedClient> clients, Coverage coverage) {
        this.simulation = simulation;
        this.scenario = scenario;
        this.clients = clients;
        this.coverage = coverage;
        expected = new Game(Checkpoint.initial(scenario.settings(), BoardImage.EMPTY));
    }

    /** Every client must be online. */
    void check() {
        simulation.sync();
        RoomStore.StoredRoom room = simulation.storedRoom();
        playJournal(room);
        assertThat(simulation.store.matches)
                .as("Each finished match, stored once")
                .containsExactlyElementsOf(finished);
        Moment oldest = simulation.history().oldest(room);
        coverage.note("pruned history", oldest.isAfter(Moment.START));
        checkReplay(room, oldest);
        checkReplay(room, room.moment());
        clients.forEach(this::checkAnswers);
        clients.stream()
                .filter(client -> !client.takesBatches())
                .forEach(client -> checkReplica(client, client.client.read(replica -> replica)));
        simulation.passSmoothly(SimulatedClient.BATCH_MILLIS);
        clients.stream()
                .filter(SimulatedClient::takesBatches)
                .forEach(client -> checkBatched(client.client.read(replica -> replica)));
        checkChat();
    }

    /** The room may have moved on meanwhile. The stream's checksums vouch for a later board. */
    private void checkBatched(Replica replica) {
        assertThat(replica.frame().moment()).isGreaterThanOrEqualTo(expected.moment());
        if (replica.frame().moment().equals(expected.moment())) {
            assertThat(CellList.copyOf(replica.board())).isEqualTo(CellList.copyOf(expected.board()));
        }
        coverage.note(
                "a spectator who steps cells",
                !replica.frame().snapshot() && replica.frame().population().total() > 0);
    }

    /** All have the same last lines of the room's chat. */
    private void checkChat() {
        Set<List<ChatLine>> lastLines = new HashSet<>();
        for (SimulatedClient client : clients) {
            List<ChatLine> lines = client.client.read(Replica::chat).stream()
                    .filter(line -> !line.team())
                    .toList();
            lastLines.add(lines.subList(Math.max(0, lines.size() - ChatLog.LINES_KEPT / 2), lines.size()));
            coverage.note("a line of chat", !lines.isEmpty());
        }
        assertThat(lastLines).hasSize(1);
    }

    private void playJournal(RoomStore.StoredRoom room) {
        List<RoomStore.Entry> journal = simulation.store.wholeJournal;
        for (RoomStore.Entry entry : journal.subList(entriesPlayed, journal.size())) {
            assertThat(entry.position()).isEqualTo(++entriesPlayed);
            if (entry.event() instanceof Event.Jumped leg) {
                checkLeg(leg);
            } else {
                stepTo(entry.moment());
            }
            scenario.apply(entry.event(), expected);
            expected.mode().finishedMatch().ifPresent(finished::add);
            assertThat(expected.moment()).isEqualTo(entry.moment());
            scenario.noteEvent(entry.event(), expected);
            ErrorCode refusal = entry.event() instanceof Event.Refused refused ? refused.code() : null;
            coverage.note("a command over the rate limit", refusal == ErrorCode.RATE_LIMITED);
            coverage.note("a spectator's command refused", refusal == ErrorCode.FORBIDDEN);
        }
        stepTo(room.moment());
        assertThat(expected.moment()).isEqualTo(room.moment());
    }

    private void checkLeg(Event.Jumped leg) {
        Board stepped = new Board(expected.board().world());
        stepped.load(expected.board().image());
        LongStream.range(expected.generation(), leg.generation()).forEach(i -> stepped.step());
        assertThat(BoardPatch.between(stepped, leg.board())).isEqualTo(BoardPatch.EMPTY);
    }

    private void stepTo(Moment moment) {
        LongStream.range(expected.generation(), moment.generation()).forEach(i -> expected.step(Integer.MAX_VALUE));
        expected.mode().finishedMatch().ifPresent(finished::add);
    }

    private void checkReplay(RoomStore.StoredRoom room, Moment from) {
        Replay replay = simulation.history().share(room, from, "check", 0, opened -> opened);
        replay.advanceTo(room.moment());
        assertThat(CellList.copyOf(replay.game().board())).isEqualTo(CellList.copyOf(expected.board()));
        assertThat(replay.game().checkpoint().state())
                .isEqualTo(expected.checkpoint().state());
        assertThat(simulation.history().timeline(room))
                .isEqualTo(expected.timeline().state());
    }

    /**
     * Each acknowledged command was applied once, in the order sent, and no other was. A welcome counts a jump that is
     * still under way among the applied, and its refusal then comes as a notice.
     */
    private void checkAnswers(SimulatedClient client) {
        String player = client.playerId();
        List<Event.Accepted> accepted = new ArrayList<>();
        Event.Accepted jump = null;
        Set<Long> resumedDuring = new HashSet<>();
        for (RoomStore.Entry entry : simulation.store.wholeJournal) {
            if (entry.event() instanceof Event.Accepted event) {
                accepted.add(event);
                jump = event.command() instanceof Jump ? event : jump;
            } else if (entry.event().equals(new Event.Returned(player))
                    && jump != null
                    && jump.player().equals(player)) {
                resumedDuring.add(jump.id());
            } else if (entry.event() instanceof Event.JumpRefused) {
                if (jump.player().equals(player)
                        && resumedDuring.contains(jump.id())
                        && wasAnsweredByWelcome(client, jump.id())) {
                    checkToldOfRefusal(client, jump.id());
                } else {
                    accepted.remove(jump);
                }
            }
        }
        List<Long> applied = accepted.stream()
                .filter(event -> event.player().equals(player))
                .map(Event.Accepted::id)
                .toList();
        assertThat(client.sent).allMatch(command -> command.answer().isDone(), "answered");
        assertThat(client.sent.stream()
                        .filter(command -> !command.answer().isCompletedExceptionally())
                        .map(SimulatedClient.Sent::id)
                        .toList())
                .as("The acknowledged commands of " + player)
                .isEqualTo(applied);
    }

    /** A notice is not stored, so it may be lost with the connection whose welcome counted the jump. */
    private static void checkToldOfRefusal(SimulatedClient client, long id) {
        SimulatedWire welcoming = client.wires.stream()
                .filter(wire -> wire.sent("welcome").stream()
                        .anyMatch(welcome -> welcome.get("lastId").asLong() >= id))
                .findFirst()
                .orElseThrow();
        if (!welcoming.isBroken()) {
            assertThat(welcoming.noticeCodes()).contains("jump_refused");
        }
    }

    private static boolean wasAnsweredByWelcome(SimulatedClient client, long id) {
        return client.sent.stream()
                .filter(command -> command.id() == id && command.answer().isDone())
                .map(SimulatedClient.Sent::answer)
                .anyMatch(answer ->
                        !answer.isCompletedExceptionally() && answer.join().seq() == 0);
    }

    private void checkReplica(SimulatedClient client, Replica replica) {
        Board board = expected.board();
        Optional<TileView> view = client.view().map(area -> TileView.covering(board.world(), area));
        Cells shown = client.seesDyingCells() ? board : board.live();
        CellList inView = CellList.copyOf(visitor -> shown.forEach((x, y, colour) -> {
            if (view.isEmpty() || view.get().contains(new TilePosition(Tiles.index(x), Tiles.index(y)))) {
                visitor.visit(x, y, colour);
            }
        }));
        coverage.note(
                "a view that shows some cells and hides others",
                !inView.isEmpty() && inView.size() < board.population().total());
        coverage.note("a spectator who sees cells", replica.colour().isEmpty() && !inView.isEmpty());
        assertThat(client.client.state()).isEqualTo(RoomClient.State.ONLINE);
        assertThat(CellList.copyOf(replica.board())).isEqualTo(inView);
        assertThat(replica.frame().moment()).isEqualTo(expected.moment());
        assertThat(replica.board().world()).isEqualTo(board.world());
        assertThat(replica.frame().population()).isEqualTo(board.population());
        assertThat(replica.latest(ServerMessage.Marks.class))
                .contains(new ServerMessage.Marks(expected.timeline().marks()));
        scenario.checkReplica(replica, expected);
    }
}
