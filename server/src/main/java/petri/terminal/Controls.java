package petri.terminal;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.game.BotLevel;
import petri.game.Cause;
import petri.game.Command;
import petri.game.MatchRules;
import petri.game.Phase;
import petri.protocol.ServerMessage;

/** What each key does. A method that takes a key's name returns whether the key had a job there. */
final class Controls {
    private static final int STRIDE = 10;

    private final Destination destination;
    private final Session session;
    private final Camera camera;
    private final Editor editor;
    private final Sweeper sweeper;
    private final Dialogs dialogs = new Dialogs();
    private final Screen screen;
    private @Nullable Phase phase;

    Controls(Destination destination, Session session, Look look) {
        this.destination = destination;
        this.session = session;
        phase = session.replica().room().phase();
        camera = new Camera(session.world(), start());
        editor = new Editor(session, camera);
        sweeper = new Sweeper(session, camera, dialogs);
        screen = new Screen(session, camera, editor, dialogs, look);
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
            } else if (!press(key.name()) && session.isSolo() && session.isRunning()) {
                session.setRunning(false);
            }
        }
        return true;
    }

    void disconnected(String reason) {
        session.disconnected(reason);
    }

    void hear(ServerMessage message) {
        if (message instanceof ServerMessage.Activity activity) {
            sweeper.notice(activity);
        } else if (message instanceof ServerMessage.Welcome) {
            sweeper.forget();
        } else if (message instanceof ServerMessage.Notice notice) {
            session.warn(notice.message());
        } else if (message instanceof ServerMessage.Failure failure && failure.code() == Cause.VIEW_TOO_LARGE) {
            session.warn(failure.message());
        } else if (message instanceof ServerMessage.MatchState match && match.phase() != phase) {
            phase = match.phase();
            session.tell("");
            editor.dropDraft();
        }
    }

    private boolean press(String key) {
        return withPatternInHand(key)
                || anywhere(key)
                || (phase != null ? inMatch(key, phase) : inSandbox(key, session.isRunning()));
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
            case "w" -> dialogs.open(new SaveDialog(session, dialogs, destination.exporter()));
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
                session.send(new Command.Speed(10.0 / (10 - digit)));
            } else {
                sweeper.scatter(10 * digit);
            }
        } else if (key.equals("r") || (key.equals("Enter") && !running)) {
            session.setRunning(!running);
        } else if (key.equals("Enter")) {
            editor.placeDraft();
        } else if (key.equals("s") && !running) {
            session.send(new Command.Step(1));
        } else if (key.equals("Escape")) {
            if (!running || editor.draft().isEmpty()) {
                sweeper.clear();
            }
            editor.dropDraft();
        } else if (key.equals("u")) {
            sweeper.undo();
        } else {
            return false;
        }
        return true;
    }

    private boolean inMatch(String key, Phase now) {
        switch (key) {
            case "r" -> session.send(now == Phase.FINISHED ? new Command.Rematch() : new Command.Ready());
            case "b" -> session.send(new Command.AddBot(BotLevel.MEDIUM));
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
        MatchRules rules = session.replica().room().match();
        return Cell.middleOf(
                rules != null && session.colour() <= rules.teams()
                        ? rules.home(session.world(), session.colour())
                        : requireNonNullElse(
                                destination.focus(), session.world().area()));
    }
}
