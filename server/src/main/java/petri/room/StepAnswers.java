package petri.room;

import org.jspecify.annotations.Nullable;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Game;
import petri.protocol.ServerMessage;
import petri.room.session.Answer;
import petri.room.session.AnswerQueue;
import petri.room.session.PlayerSession;
import petri.room.session.PlayerSessions;
import petri.runtime.Meters;

/** Answers a {@code step} or a {@code jump}, which is accepted at once and answered when it has ended. */
final class StepAnswers {
    private record Unanswered(PlayerSession sender, long id) {}

    private final Game game;
    private final GameWriter writer;
    private final PlayerSessions sessions;
    private final CommandLimits limits;
    private final AnswerQueue answers;
    private final Announcements announcements;
    private final Meters meters;

    /** Null also for a command that was accepted before the room was loaded. */
    private @Nullable Unanswered command;

    StepAnswers(
            Game game,
            GameWriter writer,
            PlayerSessions sessions,
            CommandLimits limits,
            AnswerQueue answers,
            Announcements announcements,
            Meters meters) {
        this.game = game;
        this.writer = writer;
        this.sessions = sessions;
        this.limits = limits;
        this.answers = answers;
        this.announcements = announcements;
        this.meters = meters;
    }

    void await(PlayerSession sender, long id) {
        command = new Unanswered(sender, id);
    }

    void ackIfEnded() {
        if (command != null && !game.isStepping()) {
            answers.addAck(command.sender(), command.id(), null);
            command = null;
        }
    }

    /** Throws a {@link Refusal} if the jump's sender may not add so much to the history. */
    void chargeJump(long bytes) {
        if (command != null) {
            limits.chargeHistory(command.sender(), bytes);
        }
    }

    /** Ends the pending jump. If its sender has left meanwhile, or has come back on a new socket, the room is told why. */
    void refuseJump(Refusal why) {
        writer.apply(new Event.JumpRefused(why.code()));
        meters.refused(why.code());
        if (command != null && sessions.isOpen(command.sender())) {
            answers.add(new Answer.Reply(command.sender(), ServerMessage.Failure.of(command.id(), why)));
        } else {
            var notice = new ServerMessage.Notice("jump_refused", why.reason());
            announcements.add(notice);
            // A welcome that waits for the disk counts the jump as applied, and its receiver hears no announcement yet.
            sessions.awaitingWelcome().forEach(session -> answers.add(new Answer.Reply(session, notice)));
        }
        command = null;
    }
}
