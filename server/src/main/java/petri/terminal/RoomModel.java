package petri.terminal;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import petri.client.Replica;
import petri.client.RoomClient;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.command.Clear;
import petri.game.command.Command;
import petri.game.command.Pause;
import petri.game.command.Right;
import petri.game.command.Run;
import petri.game.match.MatchSettings;
import petri.game.match.MatchStatus;
import petri.game.match.Seats;
import petri.game.puzzle.Puzzle;
import petri.game.puzzle.PuzzleSettings;
import petri.game.puzzle.PuzzleStatus;
import petri.game.settings.Access;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;
import petri.protocol.ClientMessage;
import petri.protocol.RoomInfo;
import petri.protocol.ServerMessage;
import petri.protocol.TileView;

/**
 * The room as this player knows it, commands that are still on their way included. The client's lock guards it, and
 * with it all the state that keys change.
 */
final class RoomModel {
    /** Cells beyond the view that are subscribed to as well, so that scrolling finds them there. */
    private static final int LOOKAHEAD = 16;

    private static final long FAREWELL_SECONDS = 10;

    /** The line under the status. */
    record Notice(String text, boolean refusal) {
        static final Notice NONE = new Notice("", false);

        Notice {
            text = ServerText.withoutFlags(text);
        }
    }

    private final RoomClient client;
    private final Replica replica;
    private final Optional<Puzzle> task;
    private final boolean solo;
    private final Runnable wake;
    private CompletableFuture<?> settled = CompletableFuture.completedFuture(null);
    private Notice notice = Notice.NONE;
    private Notice outage = Notice.NONE;
    private @Nullable TileView subscribed;
    private int editsUnderWay;
    private int clearsUnderWay;
    private int switchesUnderWay;
    private boolean askedToRun;

    RoomModel(RoomClient client, boolean solo, Runnable wake) {
        this.solo = solo;
        this.client = client;
        this.replica = client.read(Function.identity());
        this.task = replica.room().modeSettings(PuzzleSettings.class).map(PuzzleSettings::puzzle);
        this.wake = wake;
    }

    Replica replica() {
        return replica;
    }

    World world() {
        return replica.board().world();
    }

    boolean isSolo() {
        return solo;
    }

    boolean isOnline() {
        return client.state() == RoomClient.State.ONLINE;
    }

    /** Heeds this player's unanswered wish, so that a digit typed right after Run sets the speed and does not scatter. */
    boolean isRunning() {
        return switchesUnderWay > 0 ? askedToRun : replica.room().running();
    }

    boolean hasEditsUnderWay() {
        return editsUnderWay > 0;
    }

    /** A clear shows before it is acknowledged, and cannot have added a cell. In a puzzle only the drawing counts. */
    boolean isBoardEmpty() {
        return editsUnderWay == clearsUnderWay
                && puzzle().map(view -> view.status().drawing().isEmpty())
                        .orElse(replica.frame().population().total() == 0
                                && replica.board().cellCount() == 0);
    }

    /** Whether the player may clear, scatter and restore, and so take another's back. */
    boolean mayEditWholeBoard() {
        RoomInfo room = replica.room();
        return replica.welcome().host()
                || (replica.colour().isPresent()
                        && room.controls() == Access.EVERYONE
                        && room.drawing() == Access.EVERYONE);
    }

    boolean isMe(String player) {
        return player.equals(replica.welcome().player().id());
    }

    /** Neutral for a spectator. */
    int colour() {
        return replica.colour().orElse(Colours.NEUTRAL);
    }

    List<ServerMessage.Players.Entry> players() {
        return replica.latest(ServerMessage.Players.class)
                .map(ServerMessage.Players::players)
                .orElse(List.of());
    }

    String nameOf(String player) {
        return players().stream()
                .filter(entry -> entry.id().equals(player))
                .map(ServerMessage.Players.Entry::name)
                .findFirst()
                .orElse("Someone");
    }

    Optional<MatchStatus> match() {
        return replica.latest(MatchStatus.class);
    }

    /** Empty also for the moment between a puzzle's welcome and its status. */
    Optional<PuzzleView> puzzle() {
        return task().flatMap(task -> replica.latest(PuzzleStatus.class)
                .map(status ->
                        new PuzzleView(task, status, replica.frame().moment().generation() - status.startedAt())));
    }

    /** The puzzle of a room that has one. */
    Optional<Puzzle> task() {
        return task;
    }

    List<MatchStatus.Home> homes() {
        return match().map(MatchStatus::homes).orElse(List.of());
    }

    /** The emptiest of the other teams, if it has a seat that this player could take. */
    Optional<Integer> teamWithFreeSeat() {
        MatchSettings rules = replica.room().modeSettings(MatchSettings.class).orElseThrow();
        List<Seats.Seat> seats = match().map(MatchStatus::seats).orElse(List.of());
        ToLongFunction<Integer> taken =
                team -> seats.stream().filter(seat -> seat.colour() == team).count();
        return homes().stream()
                .map(MatchStatus.Home::colour)
                .filter(team -> !rules.rated() && team != colour() && taken.applyAsLong(team) < rules.teamSize())
                .min(Comparator.comparingLong(taken));
    }

    /** While offline, why the connection ended. */
    Notice notice() {
        return isOnline() ? notice : outage;
    }

    void disconnected(String reason) {
        outage = new Notice(reason, true);
    }

    void tell(String text) {
        notice = new Notice(text, false);
    }

    void warn(String text) {
        notice = new Notice(text, true);
    }

    void setRunning(boolean running) {
        askedToRun = running;
        switchesUnderWay++;
        send(running ? new Run() : new Pause(), ack -> switchesUnderWay--);
    }

    /** Returns whether the line went out. */
    boolean say(ClientMessage.Chat line) {
        notice = Notice.NONE;
        return client.say(line);
    }

    void send(Command command) {
        send(command, ack -> {});
    }

    /** The answer is empty if the command is refused, and the reason becomes the notice. */
    void send(Command command, Consumer<Optional<ServerMessage.Ack>> answered) {
        int edits = command.rights().contains(Right.DRAWING) ? 1 : 0;
        int clears = command instanceof Clear ? 1 : 0;
        editsUnderWay += edits;
        clearsUnderWay += clears;
        notice = Notice.NONE;
        waitFor(client.send(command), ack -> {
            editsUnderWay -= edits;
            clearsUnderWay -= clears;
            answered.accept(ack);
        });
    }

    /** Does slow work off the lock, once everything sent so far has been answered. Its result becomes the notice. */
    void inBackground(Supplier<String> work) {
        waitFor(settled.thenApplyAsync(done -> work.get()), result -> result.ifPresent(this::tell));
    }

    void watch(Rect view) {
        TileView tiles = TileView.covering(
                world(),
                new Rect(
                        view.x() - LOOKAHEAD,
                        view.y() - LOOKAHEAD,
                        view.width() + 2 * LOOKAHEAD,
                        view.height() + 2 * LOOKAHEAD));
        if (!tiles.equals(subscribed)) {
            subscribed = tiles;
            client.view(tiles.area());
        }
    }

    /** Lets the last edits and a save finish. Call it without the lock. */
    void drain() {
        client.read(current -> isOnline() ? settled : CompletableFuture.completedFuture(null))
                .completeOnTimeout(null, FAREWELL_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private String reasonFor(Throwable failure) {
        if (failure instanceof Refusal refusal && refusal.code() == ErrorCode.TOO_OLD) {
            // The server's own words send the player to a timeline, which only the page has.
            return "That edit is too far back to undo" + (solo ? "" : "; the room's page has a timeline");
        }
        return String.valueOf(failure.getMessage());
    }

    private <T> void waitFor(CompletableFuture<T> work, Consumer<Optional<T>> then) {
        CompletableFuture<?> handled = work.handle((result, failure) -> client.read(current -> {
            if (failure != null) {
                warn(reasonFor(
                        failure instanceof CompletionException
                                ? requireNonNullElse(failure.getCause(), failure)
                                : failure));
            }
            then.accept(Optional.ofNullable(result));
            wake.run();
            return true;
        }));
        settled = CompletableFuture.allOf(settled, handled);
    }
}
