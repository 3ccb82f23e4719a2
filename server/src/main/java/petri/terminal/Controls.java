package petri.terminal;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.game.Phase;
import petri.game.command.Speed;
import petri.game.command.Step;
import petri.game.match.MatchSettings;
import petri.game.match.MatchStatus;
import petri.protocol.ServerMessage;
import petri.terminal.console.Input;
import petri.terminal.dialog.Dialog;
import petri.terminal.dialog.Dialogs;
import petri.terminal.dialog.Help;
import petri.terminal.dialog.PatternPicker;

/** What each key does. A method that takes a key's name returns whether the key had a job there. */
final class Controls {
    private static final int STRIDE = 10;

    private final Destination destination;
    private final RoomModel model;
    private final Camera camera;
    private final CellEditor cellEditor;
    private final BoardEditor boardEditor;
    private final UndoKeys undoKeys;
    private final MatchKeys matchKeys;
    private final PuzzleKeys puzzleKeys;
    private final Conversation conversation;
    private final ChatDialog chat;
    private final RepeatGuard repeatGuard = new RepeatGuard();
    private final Dialogs dialogs = new Dialogs();
    private final Screen screen;
    private @Nullable Phase phase;

    Controls(Destination destination, RoomModel model, DisplayOptions display) {
        this.destination = destination;
        this.model = model;
        phase = model.replica().room().phase();
        camera = new Camera(model.world(), start());
        cellEditor = new CellEditor(model, camera);
        boardEditor = new BoardEditor(model, camera, dialogs);
        undoKeys = new UndoKeys(model, dialogs);
        matchKeys = new MatchKeys(model, cellEditor, dialogs);
        puzzleKeys = new PuzzleKeys(model, cellEditor, dialogs);
        conversation = new Conversation(model);
        chat = new ChatDialog(model, conversation, display);
        screen = new Screen(model, camera, cellEditor, conversation, dialogs, display);
        if (model.task().isPresent()) {
            puzzleKeys.showTask();
        }
    }

    Screen screen() {
        return screen;
    }

    /** Returns false to quit. */
    boolean handle(Input input) {
        if (input instanceof Input.Signal) {
            return true;
        }
        boolean repeated = repeatGuard.isRepeat(input);
        Optional<Dialog> dialog = dialogs.current();
        if (input instanceof Input.Click click && dialog.isEmpty()) {
            screen.cellAt(click).ifPresent(cell -> {
                camera.pointAt(cell);
                cellEditor.touch();
            });
        } else if (input instanceof Input.Key key) {
            if (key.is("F1") || (key.is("q") && dialog.filter(Dialog::takesText).isEmpty())) {
                return false;
            }
            if (dialog.isPresent()) {
                dialogs.press(key);
                repeatGuard.closedBy(key);
            } else if (key.is("Escape")) {
                escape(key, repeated);
            } else if (key.is("y") && repeated) {
                // It has agreed to a question, and as a redo it could reverse what was agreed to.
                return true;
            } else if (!press(key.name()) && model.isSolo() && model.isRunning()) {
                model.setRunning(false);
            }
        }
        return true;
    }

    void disconnected(String reason) {
        model.disconnected(reason);
        conversation.disconnected();
    }

    void hear(ServerMessage message) {
        conversation.hear(message);
        if (message instanceof ServerMessage.Marks) {
            undoKeys.marksChanged();
        } else if (message instanceof ServerMessage.Welcome welcome) {
            undoKeys.rejoined(welcome);
        } else if (message instanceof ServerMessage.Notice notice) {
            model.warn(notice.message());
        } else if (message instanceof ServerMessage.Failure failure && failure.code() == ErrorCode.VIEW_TOO_LARGE) {
            model.warn(failure.message());
        } else if (message instanceof ServerMessage.ModeState state
                && state.message() instanceof MatchStatus match
                && match.phase() != phase) {
            phase = match.phase();
            model.tell("");
            cellEditor.dropDraft();
        }
    }

    /** Drops what the player holds. With nothing to drop it clears, unless the last Escape has just closed something. */
    private void escape(Input.Key key, boolean repeated) {
        if (cellEditor.heldName().isPresent()) {
            cellEditor.putAway();
            repeatGuard.closedBy(key);
        } else if (!cellEditor.draft().isEmpty()) {
            cellEditor.dropDraft();
            repeatGuard.closedBy(key);
        } else if (phase == null && repeated) {
            model.tell("Nothing more to close. To clear the board, wait a moment and press Escape");
        } else if (phase == null) {
            boardEditor.clear();
        }
    }

    private boolean press(String key) {
        return withPatternInHand(key)
                || anywhere(key)
                || (model.task().isPresent() && puzzleKeys.press(key))
                || (phase != null ? matchKeys.press(key, phase) : inSandbox(key, model.isRunning()));
    }

    private boolean withPatternInHand(String key) {
        if (cellEditor.heldName().isEmpty()) {
            return false;
        }
        switch (key) {
            case "t" -> cellEditor.orient(false, 1);
            case "f" -> cellEditor.orient(true, 0);
            case "Enter" -> {
                cellEditor.stamp();
                cellEditor.putAway();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean anywhere(String key) {
        int distance = key.startsWith("Shift-") ? STRIDE : 1;
        switch (key.replace("Shift-", "")) {
            case "Up" -> camera.move(0, -distance);
            case "Down" -> camera.move(0, distance);
            case "Left" -> camera.move(-distance, 0);
            case "Right" -> camera.move(distance, 0);
            case " " -> cellEditor.touch();
            case "u", "Ctrl-Z" -> {
                if (!cellEditor.undoDraftCell()) {
                    undoKeys.undo();
                }
            }
            case "y", "Ctrl-Y" -> undoKeys.redo();
            case "c" -> camera.centreOn(start());
            case "d" -> screen.switchDensity();
            case "p" -> dialogs.open(new PatternPicker(cellEditor::hold));
            case "w" -> dialogs.open(new SaveDialog(model, dialogs, destination.exporter()));
            case "/" -> {
                if (model.isSolo()) {
                    return false;
                }
                dialogs.open(chat);
            }
            case "?", "h" -> dialogs.open(new Help());
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean inSandbox(String key, boolean running) {
        if (key.matches("[1-9]")) {
            int digit = Integer.parseInt(key);
            if (running) {
                model.send(new Speed(10.0 / (10 - digit)));
            } else {
                boardEditor.scatter(10 * digit);
            }
        } else if (key.equals("r")
                || (key.equals("Enter") && !running && cellEditor.draft().isEmpty())) {
            model.setRunning(!running);
        } else if (key.equals("Enter")) {
            cellEditor.placeDraft();
        } else if (key.equals("s") && !running) {
            model.send(new Step(1));
        } else if (key.equals("b") && !model.isSolo()) {
            undoKeys.takeBack();
        } else if (key.equals("l") && !(model.isSolo() && running)) {
            boardEditor.pickRule();
        } else {
            return false;
        }
        return true;
    }

    /** The middle of the player's home, of a puzzle's first zone, of the pattern that solo play began with, or of the board. */
    private Position start() {
        MatchSettings rules =
                model.replica().room().modeSettings(MatchSettings.class).orElse(null);
        return Position.middleOf(
                rules != null && model.colour() <= rules.teams()
                        ? rules.home(model.world(), model.colour())
                        : model.task()
                                .map(task -> task.drawingZones().get(0))
                                .orElse(requireNonNullElse(
                                        destination.focus(), model.world().area())));
    }
}
