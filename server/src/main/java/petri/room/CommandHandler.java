package petri.room;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.Player;
import petri.game.command.CellChange;
import petri.game.command.Command;
import petri.game.command.DeferredCommand;
import petri.game.command.Effect;
import petri.game.command.ImmediateCommand;
import petri.game.command.Jump;
import petri.game.command.Profile;
import petri.game.command.Remove;
import petri.game.command.Right;
import petri.game.command.Step;
import petri.game.command.UndoOutcome;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.room.session.Answer;
import petri.room.session.AnswerQueue;
import petri.room.session.PlayerSession;
import petri.room.session.PlayerSessions;
import petri.runtime.Failures;
import petri.runtime.Meters;

/** Decides each player's commands in the order sent: checks, resolves and applies one, and queues its answer. */
final class CommandHandler {
    private final Game game;
    private final GameWriter writer;
    private final PlayerSessions sessions;
    private final Admission admission;
    private final Enforcer enforcer;
    private final Supervision supervision;
    private final CommandLimits limits;
    private final CommandSources sources;
    private final AnswerQueue answers;
    private final Announcements announcements;
    private final Chat chat;
    private final Ticker ticker;
    private final StepAnswers steps;
    private final Meters meters;
    private final WaitingCommands waiting = new WaitingCommands();

    CommandHandler(
            Game game,
            GameWriter writer,
            PlayerSessions sessions,
            Admission admission,
            Enforcer enforcer,
            Supervision supervision,
            CommandLimits limits,
            CommandSources sources,
            AnswerQueue answers,
            Announcements announcements,
            Chat chat,
            Ticker ticker,
            StepAnswers steps,
            Meters meters) {
        this.game = game;
        this.writer = writer;
        this.sessions = sessions;
        this.admission = admission;
        this.enforcer = enforcer;
        this.supervision = supervision;
        this.limits = limits;
        this.sources = sources;
        this.answers = answers;
        this.announcements = announcements;
        this.chat = chat;
        this.ticker = ticker;
        this.steps = steps;
        this.meters = meters;
    }

    /** Takes a message that is not a viewer's own concern. Commands are only queued, for {@link #decideNext()}. */
    void receive(PlayerSession sender, ClientMessage message) {
        if (message instanceof ClientMessage.Cursor cursor) {
            if (!playerOf(sender).spectates() && (cursor.x() == null || !supervision.isFrozen(sender))) {
                announcements.moveCursor(new ServerMessage.Cursors.Cursor(sender.player, cursor.x(), cursor.y()));
            }
        } else if (message instanceof ClientMessage.Aim aim) {
            if (Right.DRAWING.isHeldBy(playerOf(sender), sender.host, game.settings())
                    && (aim.shape() == null || !supervision.isFrozen(sender))) {
                announcements.moveGhost(new ServerMessage.Ghosts.Ghost(sender.player, aim.shape()));
            }
        } else if (message instanceof ClientMessage.Chat said) {
            try {
                supervision.checkActive(sender);
                chat.say(sender, said);
                admission.store(sender);
            } catch (Refusal refusal) {
                answerError(sender, null, refusal);
            }
        } else if (message instanceof ClientMessage.Lead lead && sender.host) {
            announcements.setLead(lead.view());
        } else if (message instanceof ClientMessage.Lead) {
            answerError(sender, null, new Refusal(ErrorCode.FORBIDDEN, "Only the host can lead the view"));
        } else if (!waiting.add(sender, message)) {
            admission.expel(
                    sender,
                    new Refusal(
                            ErrorCode.TOO_FAR_BEHIND,
                            "Too many commands are waiting behind a restore, a stamp, an undo or a submit"));
        }
    }

    boolean hasNext() {
        return waiting.hasNext();
    }

    void decideNext() {
        waiting.takeNext((sender, message) -> {
            if (!sessions.isOpen(sender)) {
                return;
            }
            admission.store(sender);
            if (message instanceof ClientMessage.Request request) {
                decide(sender, request.id(), () -> begin(sender, request));
            } else if (message instanceof ClientMessage.Rejected rejected) {
                reject(sender, rejected.id(), new Refusal(rejected.code(), rejected.reason()));
            }
        });
    }

    /** Completes a deferred command. The room has moved on meanwhile, so it is checked again. */
    void finish(Answer.StartWork start, CompletableFuture<DeferredCommand.Completion> result) {
        waiting.endDeferred();
        limits.chargeWork(start);
        PlayerSession sender = start.sender();
        if (sessions.isOpen(sender)) {
            decide(sender, start.request().id(), () -> {
                DeferredCommand.Completion completion = Failures.resultOf(result);
                check(sender, start.request());
                return checked(sender, game.complete(completion), true);
            });
        }
    }

    /** The command's effect, or nothing if it is deferred. */
    private Optional<Effect> begin(PlayerSession sender, ClientMessage.Request request) {
        limits.chargeCommand(sender, request.id());
        check(sender, request);
        Command command = request.command();
        if (command instanceof DeferredCommand deferred) {
            DeferredCommand.Work work = game.plan(playerOf(sender), deferred);
            limits.admitWork(sender);
            waiting.startDeferred(sender);
            answers.add(new Answer.StartWork(sender, request, work));
            return Optional.empty();
        }
        return checked(sender, game.resolve((ImmediateCommand) command, sources::newSeed), false);
    }

    private void check(PlayerSession sender, ClientMessage.Request request) {
        if (request.stage() != null) {
            game.mode().checkStage(request.stage());
        }
        game.checkCommand(playerOf(sender), sender.host, request.command());
        enforcer.check(request.command());
        supervision.checkCommand(sender, request.command());
    }

    private Optional<Effect> checked(PlayerSession sender, Effect effect, boolean worked) {
        game.checkEffect(playerOf(sender), effect);
        limits.chargeEffect(sender, effect, worked);
        return Optional.of(effect);
    }

    /** An unexpected failure may have left the game half changed, so it goes on to end the room. */
    private void decide(PlayerSession sender, long id, Supplier<Optional<Effect>> resolution) {
        if (answerIfDuplicate(sender, id)) {
            return;
        }
        try {
            resolveOrRefuse(sender, id, resolution).ifPresent(effect -> accept(sender, id, effect));
        } catch (RuntimeException | Error failure) {
            limits.countFailure(sender, id);
            throw failure;
        }
    }

    private Optional<Effect> resolveOrRefuse(PlayerSession sender, long id, Supplier<Optional<Effect>> resolution) {
        try {
            return resolution.get();
        } catch (Refusal refusal) {
            refuse(sender, id, refusal);
            return Optional.empty();
        }
    }

    private void accept(PlayerSession sender, long id, Effect effect) {
        Moment before = game.moment();
        writer.apply(new Event.Accepted(sender.player, id, effect));
        boolean shown = !before.equals(game.moment());
        if (effect instanceof CellChange change && shown) {
            announcements.add(new ServerMessage.Activity(
                    sender.player,
                    change.kind().action(),
                    change.kind(),
                    change.changedArea().orElse(null),
                    before));
        }
        if (effect instanceof CellChange || effect instanceof Profile) {
            // A page waits for its team's plan before each ack, and a new colour has another plan.
            announcements.remind(playerOf(sender).colour());
        } else if (effect instanceof Remove) {
            admission.dismissRemoved();
        }
        chat.follow(effect);
        steps.ackIfEnded();
        if (effect instanceof Step) {
            steps.await(sender, id);
            ticker.stepAtOnce();
        } else if (effect instanceof Jump) {
            steps.await(sender, id);
        } else {
            answers.addAck(
                    sender,
                    id,
                    effect instanceof UndoOutcome outcome && shown
                            ? outcome.edits().get(0)
                            : null);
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
        return session.playerIn(game.roster());
    }
}
