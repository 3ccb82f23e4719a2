package petri.terminal;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import petri.game.Command;
import petri.game.Moment;
import petri.game.Timeline;
import petri.protocol.ServerMessage;

/** The edits of the whole board, with the question before them and the undo after. */
final class Sweeper {
    /** For this long an undo takes back little of what others have done since, so it does not ask. */
    private static final Duration FRESH = Duration.ofSeconds(12);

    private static final Map<Timeline.Action, String> DEEDS = Map.of(
            Timeline.Action.CLEAR, "cleared the board",
            Timeline.Action.SCATTER, "scattered cells",
            Timeline.Action.RESTORE, "restored an earlier board");

    private final Session session;
    private final Camera camera;
    private final Dialogs dialogs;
    private @Nullable Moment before;
    private long sweptAt;

    Sweeper(Session session, Camera camera, Dialogs dialogs) {
        this.session = session;
        this.camera = camera;
        this.dialogs = dialogs;
    }

    /** Pauses first. An empty board is left alone, so that a second Escape does not cost the undo. */
    void clear() {
        askIfShared("Clear the board", () -> {
            if (session.isRunning()) {
                session.setRunning(false);
            }
            if (!session.isBoardEmpty()) {
                sweep(new Command.Clear(), Timeline.Action.CLEAR);
            }
        });
    }

    /** A plane has no whole board, so there it is the view that is scattered. */
    void scatter(int percent) {
        Command scatter = new Command.Scatter(percent, session.world().bounded() ? null : camera.view(), 0);
        askIfShared("Scatter " + percent + "%", () -> sweep(scatter, Timeline.Action.SCATTER));
    }

    /** An undo is a sweep too, so a second one takes it back. */
    void undo() {
        session.afterAnswers(() -> {
            if (before == null) {
                session.tell("There is no clear or scatter to undo");
                return;
            }
            Command restore = new Command.Restore(before);
            Runnable undo = () -> sweep(restore, Timeline.Action.RESTORE);
            if (System.nanoTime() - sweptAt < FRESH.toNanos()) {
                undo.run();
            } else {
                askIfShared("Go back to generation " + before.generation(), undo);
            }
        });
    }

    void notice(ServerMessage.Activity activity) {
        if (!session.isMe(activity.player()) && DEEDS.containsKey(activity.action())) {
            offerUndo(session.nameOf(activity.player()), activity.action(), activity.before());
        }
    }

    /** After a reconnection, the room may have returned to an earlier state, and have had other sweeps. */
    void forget() {
        before = null;
    }

    private void sweep(Command command, Timeline.Action action) {
        // An ack that was lost with a connection has no seq, and its moment is not the edit's.
        session.send(
                command,
                answer -> answer.filter(ack -> ack.seq() > 0)
                        .ifPresent(ack -> offerUndo("You", action, new Moment(ack.generation(), ack.edit() - 1))));
    }

    private void offerUndo(String who, Timeline.Action action, Moment moment) {
        // An ack waits for the disk, so news of a later sweep can overtake it.
        if (before != null && before.isAfter(moment)) {
            return;
        }
        before = moment;
        sweptAt = System.nanoTime();
        session.tell(who + " " + DEEDS.get(action) + "; u undoes it");
    }

    private void askIfShared(String question, Runnable action) {
        long others = session.players().stream()
                .filter(player -> player.connected() && !session.isMe(player.id()))
                .count();
        if (others == 0 || session.isBoardEmpty()) {
            action.run();
        } else {
            String company = others == 1 ? "1 other player is" : others + " other players are";
            dialogs.open(new Question(question + "? " + company + " here.", action));
        }
    }
}
