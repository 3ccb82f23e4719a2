package petri.room;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.game.Cause;
import petri.game.Command;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Player;
import petri.game.Referee;
import petri.game.Refusal;
import petri.life.World;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

/** Decides each player's commands in the order sent, and answers each once it is stored. */
final class CommandDesk {
    /** Holds all the small commands that a client may resend after a reconnect. */
    private static final int PARKED_WEIGHT = 2048;

    private record Stepper(Session session, long id) {}

    private final String roomId;
    private final Game game;
    private final Referee referee;
    private final Journal journal;
    private final Sessions sessions;
    private final Herald herald;
    private final Ticker ticker;
    private final BoardMemory.Share memory;
    private final Mailbox mailbox;
    private final Services services;
    private @Nullable Stepper stepper;

    CommandDesk(
            String roomId,
            Game game,
            Journal journal,
            Sessions sessions,
            Herald herald,
            Ticker ticker,
            BoardMemory.Share memory,
            Mailbox mailbox,
            Services services) {
        this.roomId = roomId;
        this.game = game;
        this.referee = new Referee(game);
        this.journal = journal;
        this.sessions = sessions;
        this.herald = herald;
        this.ticker = ticker;
        this.memory = memory;
        this.mailbox = mailbox;
        this.services = services;
    }

    void receive(Session session, ClientMessage message) {
        if (message instanceof ClientMessage.Cursor cursor) {
            herald.moveCursor(session, cursor);
        } else if (message instanceof ClientMessage.Lead lead && session.host) {
            herald.lead(lead.view());
        } else if (message instanceof ClientMessage.Lead) {
            fail(session, null, new Refusal(Cause.FORBIDDEN, "Only the host can lead the view"));
        } else if (session.fetching) {
            park(session, message);
        } else if (message instanceof ClientMessage.Request request) {
            decide(session, request.id(), () -> {
                services.throttles().spendCommand(roomId + session.player);
                return request.command();
            });
        } else if (message instanceof ClientMessage.Rejected rejected) {
            Refusal refusal = new Refusal(rejected.code(), rejected.reason());
            if (rejected.id() == null) {
                fail(session, null, refusal);
            } else {
                decide(session, rejected.id(), () -> {
                    throw refusal;
                });
            }
        }
    }

    /** Answers a {@code step} that has ended. */
    void settleStep() {
        if (stepper != null && !game.isStepping()) {
            acknowledge(stepper.session(), stepper.id());
            stepper = null;
        }
    }

    /** The source gives the command, or throws the refusal that takes its place. */
    private void decide(Session session, long id, Supplier<Command> source) {
        Player player = game.roster().get(session.player);
        if (id <= player.lastId()) {
            fail(
                    session,
                    id,
                    new Refusal(
                            Cause.DUPLICATE,
                            "Command " + id + " was decided already; the last was " + player.lastId()));
            return;
        }
        Command command;
        try {
            command = source.get();
            check(session, player, command);
        } catch (Refusal refusal) {
            refuse(session, id, refusal);
            return;
        }
        if (Fetcher.isNeededFor(command)) {
            fetch(session, id, command);
        } else {
            accept(
                    session,
                    player,
                    id,
                    command instanceof Command.Scatter scatter
                            ? new Command.Scatter(
                                    scatter.percent(),
                                    scatter.area(),
                                    services.random().nextLong())
                            : command);
        }
    }

    private void refuse(Session session, long id, Refusal refusal) {
        try {
            services.throttles().spendRefusal(roomId + session.player);
        } catch (Refusal tooMany) {
            expel(session, tooMany);
            return;
        }
        journal.record(new Event.Refused(session.player, id, refusal.code()));
        fail(session, id, refusal);
    }

    /** What is undecided stays so, and the client sends it again. */
    private void expel(Session session, Refusal why) {
        sessions.dismiss(session, why);
        journal.record(new Event.Left(session.player));
    }

    private void check(Session session, Player player, Command command) {
        referee.check(player, session.host, command);
        World world = game.board().world();
        if (!world.bounded() && !memory.grow(referee.tilesAfter(command))) {
            throw new Refusal(Cause.BOARD_FULL, "With that, the plane would pass " + memory.describeLimit());
        }
        if (command instanceof Command.AddBot) {
            Refusal.unless(
                    services.bots().hasCapacity(),
                    Cause.BUSY,
                    "The server is running all the bots that it can (--max-bots)");
        }
        services.throttles().spendCells(roomId + session.player, Costs.cellsTouched(command, world));
    }

    private void accept(Session session, Player player, long id, Command command) {
        Moment before = game.moment();
        journal.record(new Event.Accepted(player.id(), id, command));
        if (command instanceof Command.Edit edit && !before.equals(game.moment())) {
            herald.credit(new ServerMessage.Activity(
                    player.id(),
                    Game.actionOf(edit),
                    Referee.placedBy(command).bounds().orElse(null),
                    before));
        } else if (command instanceof Command.Remove remove) {
            sessions.ofPlayer(remove.player())
                    .ifPresent(removed -> sessions.dismiss(
                            removed, new Refusal(Cause.REMOVED, "The host has removed you from this room")));
        }
        if (command instanceof Command.Edit || command instanceof Command.Profile) {
            herald.repeatPlan(game.roster().get(player.id()).colour());
        }
        herald.reportMatch();
        settleStep();
        if (command instanceof Command.Step) {
            stepper = new Stepper(session, id);
            ticker.stepSlice();
            settleStep();
        } else {
            acknowledge(session, id);
        }
    }

    private void park(Session session, ClientMessage message) {
        session.parked.add(message);
        if (session.parked.stream().mapToInt(Costs::weight).sum() > PARKED_WEIGHT) {
            expel(
                    session,
                    new Refusal(Cause.TOO_FAR_BEHIND, "Too many commands are waiting behind a restore or a stamp"));
        }
    }

    /** The moment that a restore names may be this very one, so the fetch waits until that is stored. */
    private void fetch(Session session, long id, Command command) {
        session.fetching = true;
        World world = game.board().world();
        journal.afterStored(() -> {
            var unused = CompletableFuture.completedFuture(command)
                    .thenApplyAsync(named -> Fetcher.fetch(roomId, world, named, services), services.workers())
                    .whenComplete((fetched, failure) -> mailbox.signal(() -> resume(session, id, () -> {
                        if (failure != null) {
                            throw Failures.explain(failure);
                        }
                        return fetched;
                    })));
        });
    }

    private void resume(Session session, long id, Supplier<Command> fetched) {
        session.fetching = false;
        if (sessions.isOpen(session)) {
            decide(session, id, fetched);
        }
        while (sessions.isOpen(session) && !session.fetching && !session.parked.isEmpty()) {
            receive(session, session.parked.remove());
        }
    }

    private void acknowledge(Session session, long id) {
        answer(
                session,
                new ServerMessage.Ack(
                        id, herald.seq(), game.generation(), game.moment().edit()));
    }

    private void fail(Session session, @Nullable Long id, Refusal refusal) {
        services.meters().refused(refusal.code());
        answer(session, ServerMessage.Failure.of(id, refusal));
    }

    private void answer(Session session, ServerMessage answer) {
        journal.afterStored(() -> session.guest.tell(answer));
    }
}
