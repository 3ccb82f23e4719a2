package petri.terminal;

import petri.game.command.ChangeRule;
import petri.game.command.Clear;
import petri.game.command.Command;
import petri.game.command.Scatter;
import petri.terminal.dialog.Dialogs;
import petri.terminal.dialog.Question;
import petri.terminal.dialog.RulePicker;

/** The edits of the whole board, and the question before them. */
final class BoardEditor {
    private final RoomModel model;
    private final Camera camera;
    private final Dialogs dialogs;

    BoardEditor(RoomModel model, Camera camera, Dialogs dialogs) {
        this.model = model;
        this.camera = camera;
        this.dialogs = dialogs;
    }

    /** Pauses first. An empty board is left alone, so that one undo is enough after any number of Escapes. */
    void clear() {
        askIfShared("Clear the board", () -> {
            if (model.isRunning()) {
                model.setRunning(false);
            }
            if (!model.isBoardEmpty()) {
                model.send(new Clear());
            }
        });
    }

    /** A plane has no whole board, so there it is the view that is scattered. */
    void scatter(int percent) {
        Command scatter = new Scatter(percent, model.world().bounded() ? null : camera.view());
        askIfShared("Scatter " + percent + "%", () -> model.send(scatter));
    }

    void pickRule() {
        if (model.replica().welcome().host()) {
            dialogs.open(new RulePicker(rule -> model.send(new ChangeRule(rule))));
        } else {
            model.warn("Only the host can change the rule");
        }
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
