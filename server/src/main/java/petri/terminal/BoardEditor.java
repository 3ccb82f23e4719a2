package petri.terminal;

import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import petri.game.Moment;
import petri.game.Timeline;
import petri.game.command.Clear;
import petri.game.command.Command;
import petri.game.command.Restore;
import petri.game.command.Scatter;
import petri.protocol.ServerMessage;

/** The edits of the whole board, with the question before them and the undo after. */
final class BoardEditor {
    /** For this long an undo takes back little of what others have done since, so it does not ask. */
    private static final Duration FRESH = Duration.ofSeconds(12);

    private static final Map<Timeline.Action, String> DEEDS = Map.of(
            Timeline.Action.CLEAR, "cleared the board",
            Timeline.Action.SCATTER, "scattered cells",
            Timeline.Action.RESTORE, "restored an earlier board");

    private final RoomModel model;
    private final Camera camera;
    private final Dialogs dialogs;
    private @Nullable Moment before;
    private long sweptAt;

    BoardEditor(RoomModel model, Camera camera, Dialogs dialogs) {
        this.model = model;
        this.camera = camera;
        this.dialogs = dialogs;
    }

    /** Pauses first. An empty board is left alone, so that a second Escape does not cost the undo. */
    void clear() {
        askIfShared("Clear the board", () -> {
            if (model.isRunning()) {
                model.setRunning(false);
            }
            if (!model.isBoardEmpty()) {
                sweep(new Clear(), Timeline.Action.CLEAR);
            }
        });
    }

    /** A plane has no whole board, so there it is the view that is scattered. */
    void scatter(int percent) {
        Command scatter = new Scatter(percent, model.world().bounded() ? null : camera.view());
        askIfShared("Scatter " + percent + "%", () -> sweep(scatter, Timeline.Action.SCATTER));
    }

    /** An undo is a sweep too, so a second one takes it back. */
    void undo() {
        model.afterAnswers(() -> {
            if (before == null) {
                model.tell("There is no clear or scatter to undo");
                return;
            }
            Command restore = new Restore(before);
            Runnable undo = () -> sweep(restore, Timeline.Action.RESTORE);
            if (System.nanoTime() - sweptAt < FRESH.toNanos()) {
                undo.run();
            } else {
                askIfShared("Go back to generation " + before.generation(), undo);
            }
        });
    }

    void notice(ServerMessage.Activity activity) {
        if (!model.isMe(activity.player()) && DEEDS.containsKey(activity.action())) {
            offerUndo(model.nameOf(activity.player()), activity.action(), activity.before());
        }
    }

    /** After a reconnection, the room may have returned to an earlier state, and have had other sweeps. */
    void forget() {
        before = null;
    }

    private void sweep(Command command, Timeline.Action action) {
        // An ack that was lost with a connection has no seq, and its moment is not the edit's.
        model.send(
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
        model.tell(who + " " + DEEDS.get(action) + "; u undoes it");
    }

    private void askIfShared(String question, Runnable action) {
        long others = model.players().stream()
                .filter(player -> player.connected() && !model.isMe(player.id()))
                .count();
        if (others == 0 || model.isBoardEmpty()) {
            action.run();
        } else {
            String company = others == 1 ? "1 other player is" : others + " other players are";
            dialogs.open(new Question(question + "? " + company + " here.", action));
        }
    }
}
