package petri.room;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Player;
import petri.game.command.Command;
import petri.game.command.Edit;
import petri.game.command.Effect;
import petri.game.command.Profile;
import petri.game.command.Remove;
import petri.game.command.Step;
import petri.limits.Costs;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.runtime.Failures;
import petri.runtime.Meters;

/** Decides each player's commands in the order sent: checks, resolves and applies one, and queues its answer. */
final class CommandHandler {
    /** Holds all the small commands that a client may resend after a reconnect. */
    private static final int WAITING_WEIGHT = 2048;

    private record StepInProgress(PlayerSession sender, long id) {}

    private final Game game;
    private final GameWriter writer;
    private final PlayerSessions sessions;
    private final Admission admission;
    private final CommandLimits limits;
    private final CommandResolver resolver;
    private final AnswerQueue answers;
    private final Announcements announcements;
    private final Ticker ticker;
    private final Meters meters;

    /** The sessions whose next waiting command can be decided. */
    private final Set<PlayerSession> ready = new LinkedHashSet<>();

    private @Nullable StepInProgress step;

    CommandHandler(
            Game game,
            GameWriter writer,
            PlayerSessions sessions,
            Admission admission,
            CommandLimits limits,
            CommandResolver resolver,
            AnswerQueue answers,
            Announcements announcements,
            Ticker ticker,
            Meters meters) {
        this.game = game;
        this.writer = writer;
        this.sessions = sessions;
        this.admission = admission;
        this.limits = limits;
        this.resolver = resolver;
        this.answers = answers;
        this.announcements = announcements;
        this.ticker = ticker;
        this.meters = meters;
    }

    /** Takes a message that is not a viewer's own concern. Commands are only queued, for {@link #decideNext()}. */
    void receive(PlayerSession sender, ClientMessage message) {
        if (message instanceof ClientMessage.Cursor cursor) {
            if (!playerOf(sender).spectates()) {
                announcements.moveCursor(new ServerMessage.Cursors.Cursor(sender.player, cursor.x(), cursor.y()));
            }
        } else if (message instanceof ClientMessage.Lead lead && sender.host) {
            announcements.setLead(lead.view());
        } else if (message instanceof ClientMessage.Lead) {
            answerError(sender, null, new Refusal(ErrorCode.FORBIDDEN, "Only the host can lead the view"));
        } else {
            enqueue(sender, message);
        }
    }

    boolean hasNext() {
        return !ready.isEmpty();
    }

    void decideNext() {
        PlayerSession sender = ready.iterator().next();
        ready.remove(sender);
        if (!sessions.isOpen(sender)) {
            return;
        }
        ClientMessage message = sender.waiting.remove();
        if (message instanceof ClientMessage.Request request) {
            decide(sender, request.id(), () -> begin(sender, request.id(), request.command()));
        } else if (message instanceof ClientMessage.Rejected rejected) {
            reject(sender, rejected.id(), new Refusal(rejected.code(), rejected.reason()));
        }
        markIfReady(sender);
    }

    /** Goes on with a command that a worker has resolved. The room has moved on meanwhile, so it is checked again. */
    void finish(PlayerSession sender, RoomMessage.Resolved resolved) {
        sender.resolving = false;
        decide(sender, resolved.id(), () -> {
            Effect effect = Failures.resultOf(resolved.result());
            game.checkCommand(playerOf(sender), sender.host, resolved.command());
            return Optional.of(effect);
        });
        markIfReady(sender);
    }

    /** Acks a {@code step} that has ended. */
    void answerFinishedStep() {
        if (step != null && !game.isStepping()) {
            answers.addAck(step.sender(), step.id());
            step = null;
        }
    }

    private void enqueue(PlayerSession sender, ClientMessage message) {
        sender.waiting.add(message);
        if (sender.resolving && sender.waiting.stream().mapToInt(Costs::weight).sum() > WAITING_WEIGHT) {
            admission.expel(
                    sender,
                    new Refusal(ErrorCode.TOO_FAR_BEHIND, "Too many commands are waiting behind a restore or a stamp"));
        }
        markIfReady(sender);
    }

    private void markIfReady(PlayerSession session) {
        if (!session.resolving && !session.waiting.isEmpty()) {
            ready.add(session);
        }
    }

    /** The command's effect, or nothing if a worker must resolve it first. */
    private Optional<Effect> begin(PlayerSession sender, long id, Command command) {
        limits.chargeCommand(sender);
        game.checkCommand(playerOf(sender), sender.host, command);
        if (!command.readsStore()) {
            return Optional.of(resolver.resolve(command));
        }
        limits.chargeStoreRead(sender);
        sender.resolving = true;
        answers.add(new Answer.Resolve(sender, id, command));
        return Optional.empty();
    }

    private void decide(PlayerSession sender, long id, Supplier<Optional<Effect>> resolution) {
        if (answerIfDuplicate(sender, id)) {
            return;
        }
        Optional<Effect> effect;
        try {
            effect = resolution.get();
            effect.ifPresent(resolved -> {
                game.checkEffect(playerOf(sender), resolved);
                limits.chargeEffect(sender, resolved);
            });
        } catch (Refusal refusal) {
            refuse(sender, id, refusal);
            return;
        }
        effect.ifPresent(resolved -> accept(sender, id, resolved));
    }

    private void accept(PlayerSession sender, long id, Effect effect) {
        Moment before = game.moment();
        writer.apply(new Event.Accepted(sender.player, id, effect));
        if (effect instanceof Edit edit && !before.equals(game.moment())) {
            announcements.add(new ServerMessage.Activity(
                    sender.player, edit.action(), edit.placed().bounds().orElse(null), before));
        }
        if (effect instanceof Edit || effect instanceof Profile) {
            // A page waits for its team's plan before each ack, and a new colour has another plan.
            announcements.remind(playerOf(sender).colour());
        } else if (effect instanceof Remove remove) {
            admission.dismissRemoved(remove.player());
        }
        answerFinishedStep();
        if (effect instanceof Step) {
            step = new StepInProgress(sender, id);
            ticker.stepAtOnce();
        } else {
            answers.addAck(sender, id);
        }
    }

    /** Answers a message that was refused before it reached the room. */
    private void reject(PlayerSession sender, @Nullable Long id, Refusal refusal) {
        if (id == null) {
            answerError(sender, null, refusal);
        } else if (!answerIfDuplicate(sender, id)) {
            refuse(sender, id, refusal);
        }
    }

    private void refuse(PlayerSession sender, long id, Refusal refusal) {
        try {
            limits.chargeRefusal(sender);
        } catch (Refusal tooMany) {
            admission.expel(sender, tooMany);
            return;
        }
        writer.apply(new Event.Refused(sender.player, id, refusal.code()));
        answerError(sender, id, refusal);
    }

    private boolean answerIfDuplicate(PlayerSession sender, long id) {
        long lastId = playerOf(sender).lastId();
        if (id <= lastId) {
            answerError(
                    sender,
                    id,
                    new Refusal(ErrorCode.DUPLICATE, "Command " + id + " was decided already; the last was " + lastId));
        }
        return id <= lastId;
    }

    private void answerError(PlayerSession to, @Nullable Long id, Refusal refusal) {
        meters.refused(refusal.code());
        answers.add(new Answer.Reply(to, ServerMessage.Failure.of(id, refusal)));
    }

    private Player playerOf(PlayerSession session) {
        return game.roster().get(session.player);
    }
}
