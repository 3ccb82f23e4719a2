package petri.terminal;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.game.BotLevel;
import petri.game.Phase;
import petri.game.command.Speed;
import petri.game.command.Step;
import petri.game.match.AddBot;
import petri.game.match.MatchRules;
import petri.game.match.MatchStatus;
import petri.game.match.Ready;
import petri.game.match.Rematch;
import petri.protocol.ServerMessage;

/** What each key does. A method that takes a key's name returns whether the key had a job there. */
final class Controls {
    private static final int STRIDE = 10;

    private final Destination destination;
    private final RoomModel model;
    private final Camera camera;
    private final CellEditor editor;
    private final BoardEditor boardEditor;
    private final Dialogs dialogs = new Dialogs();
    private final Screen screen;
    private @Nullable Phase phase;

    Controls(Destination destination, RoomModel model, DisplayOptions look) {
        this.destination = destination;
        this.model = model;
        phase = model.replica().room().phase();
        camera = new Camera(model.world(), start());
        editor = new CellEditor(model, camera);
        boardEditor = new BoardEditor(model, camera, dialogs);
        screen = new Screen(model, camera, editor, dialogs, look);
    }

    Screen screen() {
        return screen;
    }

    /** Returns false to quit. */
    boolean handle(Input input) {
        Optional<Dialog> dialog = dialogs.current();
        if (input instanceof Input.Click click && dialog.isEmpty()) {
            screen.cellAt(click).ifPresent(cell -> {
                camera.pointAt(cell);
                editor.touch();
            });
        } else if (input instanceof Input.Key key) {
            if (key.is("F1") || (key.is("q") && dialog.filter(Dialog::takesText).isEmpty())) {
                return false;
            }
            if (dialog.isPresent()) {
                dialogs.press(key);
            } else if (!press(key.name()) && model.isSolo() && model.isRunning()) {
                model.setRunning(false);
            }
        }
        return true;
    }

    void disconnected(String reason) {
        model.disconnected(reason);
    }

    void hear(ServerMessage message) {
        if (message instanceof ServerMessage.Activity activity) {
            boardEditor.notice(activity);
        } else if (message instanceof ServerMessage.Welcome) {
            boardEditor.forget();
        } else if (message instanceof ServerMessage.Notice notice) {
            model.warn(notice.message());
        } else if (message instanceof ServerMessage.Failure failure && failure.code() == ErrorCode.VIEW_TOO_LARGE) {
            model.warn(failure.message());
        } else if (message instanceof ServerMessage.ModeState state
                && state.message() instanceof MatchStatus match
                && match.phase() != phase) {
            phase = match.phase();
            model.tell("");
            editor.dropDraft();
        }
    }

    private boolean press(String key) {
        return withPatternInHand(key)
                || anywhere(key)
                || (phase != null ? inMatch(key, phase) : inSandbox(key, model.isRunning()));
    }

    private boolean withPatternInHand(String key) {
        if (editor.heldName().isEmpty()) {
            return false;
        }
        switch (key) {
            case "t" -> editor.orient(false, 1);
            case "f" -> editor.orient(true, 0);
            case "Enter" -> {
                editor.stamp();
                editor.putAway();
            }
            case "Escape" -> editor.putAway();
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
            case " " -> editor.touch();
            case "c" -> camera.centreOn(start());
            case "d" -> screen.switchDensity();
            case "p" -> dialogs.open(new PatternPicker(editor::hold));
            case "w" -> dialogs.open(new SaveDialog(model, dialogs, destination.exporter()));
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
        } else if (key.equals("r") || (key.equals("Enter") && !running)) {
            model.setRunning(!running);
        } else if (key.equals("Enter")) {
            editor.placeDraft();
        } else if (key.equals("s") && !running) {
            model.send(new Step(1));
        } else if (key.equals("Escape")) {
            if (!running || editor.draft().isEmpty()) {
                boardEditor.clear();
            }
            editor.dropDraft();
        } else if (key.equals("u")) {
            boardEditor.undo();
        } else {
            return false;
        }
        return true;
    }

    private boolean inMatch(String key, Phase now) {
        switch (key) {
            case "r" -> model.send(now == Phase.FINISHED ? new Rematch() : new Ready());
            case "b" -> model.send(new AddBot(BotLevel.MEDIUM));
            case "Enter" -> editor.placeDraft();
            case "Escape" -> editor.dropDraft();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The middle of the player's home, of the pattern that solo play began with, or of the board. */
    private Cell start() {
        MatchRules rules = model.replica().room().modeSettings(MatchRules.class).orElse(null);
        return Cell.middleOf(
                rules != null && model.colour() <= rules.teams()
                        ? rules.home(model.world(), model.colour())
                        : requireNonNullElse(destination.focus(), model.world().area()));
    }
}
