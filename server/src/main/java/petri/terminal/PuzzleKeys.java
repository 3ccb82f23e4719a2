package petri.terminal;

import petri.game.command.Step;
import petri.game.puzzle.Reset;
import petri.game.puzzle.Submit;
import petri.game.puzzle.goal.Fault;
import petri.terminal.dialog.Dialogs;

/** The keys in which a puzzle differs from a sandbox. */
final class PuzzleKeys {
    private final RoomModel model;
    private final CellEditor cellEditor;
    private final Dialogs dialogs;
    private final TaskDialog task;

    PuzzleKeys(RoomModel model, CellEditor cellEditor, Dialogs dialogs) {
        this.model = model;
        this.cellEditor = cellEditor;
        this.dialogs = dialogs;
        this.task = new TaskDialog(model);
    }

    /** Returns whether the key had a job. */
    boolean press(String key) {
        switch (key) {
            case "x" -> model.send(new Reset());
            case "i" -> showTask();
            case "g" -> model.puzzle().flatMap(PuzzleView::fault).ifPresent(this::goTo);
            case "Enter" -> {
                if (!cellEditor.draft().isEmpty()) {
                    return false;
                }
                model.send(new Submit());
            }
            default -> {
                // A scatter would pass nearly every budget.
                return key.matches("[1-9]") && !model.isRunning();
            }
        }
        return true;
    }

    void showTask() {
        dialogs.open(task);
    }

    private void goTo(Fault fault) {
        model.send(new Reset());
        if (fault.generation() > 0) {
            model.send(new Step(fault.generation()));
        }
    }
}
