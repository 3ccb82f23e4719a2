package petri.bot;

import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import petri.client.Replica;
import petri.client.RoomClient;
import petri.client.Transport;
import petri.game.BotLevel;
import petri.game.Phase;
import petri.game.command.Command;
import petri.game.command.Place;
import petri.game.match.MatchRules;
import petri.game.match.MatchStatus;
import petri.game.match.Plan;
import petri.game.match.Ready;
import petri.game.match.Rematch;
import petri.game.match.Seats;
import petri.life.CellList;
import petri.life.Rect;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

/** Plays a seat in a match through a client, inside the server or outside it. The client's lock guards its state. */
public final class Bot implements AutoCloseable {
    /** On a larger board it sees only this much, which bounds the memory of its replica. */
    private static final Rect SIGHT = new Rect(0, 0, 512, 512);

    /** One phase of one round. */
    private record Period(Phase phase, int round) {}

    private record Move(CellList cells, long dueGeneration) {}

    private final RoomClient client;
    private final Strategy strategy;
    private final Executor thinker;
    private final Random seeds = new Random();
    private final CompletableFuture<String> ended = new CompletableFuture<>();
    private Period period = new Period(Phase.WAITING, 0);
    private boolean done;
    private boolean thinking;
    private long nextLook;
    private @Nullable Move pending;

    /** It has one task at most with the thinker. The observer gets each state of the match, and must be quick. */
    public Bot(
            Transport transport,
            BotLevel level,
            @Nullable String token,
            Executor thinker,
            Consumer<MatchStatus> observer) {
        this.strategy = Entrant.of(level).strategy();
        this.thinker = thinker;
        ClientMessage.Hello hello =
                ClientMessage.Hello.player(level.playerName()).withToken(token).withView(SIGHT);
        client = new RoomClient(transport, hello, new RoomClient.Listener() {
            @Override
            public void onFrame(Replica replica) {
                react(replica);
            }

            @Override
            public void onMessage(ServerMessage message, Replica replica) {
                if (message instanceof ServerMessage.ModeState state && state.message() instanceof MatchStatus match) {
                    observer.accept(match);
                }
                if (message instanceof ServerMessage.State) {
                    react(replica);
                }
            }

            @Override
            public void onState(RoomClient.State state, String reason) {
                if (state == RoomClient.State.STOPPED) {
                    ended.complete(reason);
                }
            }
        });
    }

    /** Plays match after match. Completes with the reason when it can play no more. */
    public CompletableFuture<String> play() {
        var unused = client.join();
        return ended;
    }

    @Override
    public void close() {
        client.close();
    }

    private void react(Replica replica) {
        MatchRules rules = replica.room().modeSettings(MatchRules.class).orElse(null);
        if (rules == null) {
            quit("That room is a " + replica.room().mode() + ", and a bot plays only matches");
            return;
        }
        replica.latest(MatchStatus.class)
                .ifPresent(match -> match.seats().stream()
                        .filter(seat ->
                                seat.player().equals(replica.welcome().player().id()))
                        .findFirst()
                        .ifPresentOrElse(
                                seat -> react(replica, rules, match, seat),
                                () -> quit("The bot has no seat in the match")));
    }

    private void react(Replica replica, MatchRules rules, MatchStatus match, Seats.Seat seat) {
        Period now = new Period(match.phase(), match.round());
        if (!now.equals(period)) {
            period = now;
            done = false;
            nextLook = 0;
            pending = null;
        }
        Plan plan = replica.latest(Plan.class).orElse(null);
        if (done || thinking || seat.ready() || plan == null) {
            return;
        }
        long generation = replica.frame().moment().generation();
        Consumer<Consumer<CellList>> think = then -> think(
                new MoveBuilder(
                        replica.board().world(),
                        rules,
                        seat.colour(),
                        match,
                        plan,
                        replica.board().image()),
                then);
        switch (match.phase()) {
            case WAITING -> conclude(new Ready());
            case PLANNING -> {
                // The plan follows the match's message, so it may still be the last round's.
                if (plan.budget() + plan.cells().size() == rules.budget()) {
                    think.accept(this::open);
                }
            }
            case RUNNING -> {
                if (pending != null && generation >= pending.dueGeneration()) {
                    place(pending.cells());
                    pending = null;
                } else if (pending == null && generation >= nextLook) {
                    nextLook = generation + MoveBuilder.INTERVAL;
                    think.accept(cells -> pending = new Move(cells, generation + MoveBuilder.LEAD));
                }
            }
            case FINISHED -> {
                // It only ever agrees to a rematch, or bots would wipe each result as it came.
                if (match.seats().stream().anyMatch(Seats.Seat::ready)) {
                    conclude(new Rematch());
                }
            }
            case BREAK -> {}
        }
    }

    private void think(MoveBuilder turn, Consumer<CellList> then) {
        thinking = true;
        Period asked = period;
        Random random = new Random(seeds.nextLong());
        var unused = CompletableFuture.supplyAsync(() -> turn.play(strategy, random), thinker)
                .thenAccept(cells -> client.read(replica -> {
                    thinking = false;
                    if (asked.equals(period)) {
                        then.accept(cells);
                    }
                    react(replica);
                    return cells;
                }))
                .exceptionally(failure -> {
                    ended.completeExceptionally(failure);
                    close();
                    return null;
                });
    }

    private void open(CellList cells) {
        place(cells);
        conclude(new Ready());
    }

    /** If the board or a teammate got there first, the refusal costs nothing and the next look tries again. */
    private void place(CellList cells) {
        if (!cells.isEmpty()) {
            var unused = client.send(new Place(cells, CellList.EMPTY));
        }
    }

    /** Sends this period's last command. The client resends it for as long as it is unanswered. */
    private void conclude(Command command) {
        done = true;
        var unused = client.send(command);
    }

    private void quit(String reason) {
        ended.complete(reason);
        close();
    }
}
