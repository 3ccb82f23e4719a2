package petri.game;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.game.undo.UndoLog;
import petri.life.World;

/** The parts of a game, as events, effects and modes change them. Code outside these packages uses {@link Game}. */
public final class GameState {
    private final PublicBoard publicBoard;
    private final Roster roster;
    private final Mode mode;
    private final @Nullable UndoLog undoLog;
    private Settings settings;
    private int stepsLeft;

    GameState(Checkpoint checkpoint) {
        Checkpoint.State state = checkpoint.state();
        settings = state.settings();
        stepsLeft = state.stepsLeft();
        publicBoard = new PublicBoard(settings.world(), checkpoint);
        roster = new Roster(state.roster());
        undoLog = checkpoint.undo() == null ? null : new UndoLog(publicBoard.board(), checkpoint.undo());
        mode = state.mode().resume(this);
    }

    public Settings settings() {
        return settings;
    }

    public World world() {
        return settings.world();
    }

    public PublicBoard publicBoard() {
        return publicBoard;
    }

    public Roster roster() {
        return roster;
    }

    public Mode mode() {
        return mode;
    }

    /** For a mode whose edits go straight to the board. Empty in a game that is only looked at. */
    public Optional<UndoLog> undoLog() {
        return Optional.ofNullable(undoLog);
    }

    /** Whether a {@code step} command is under way. */
    public boolean isStepping() {
        return stepsLeft > 0;
    }

    public void setSettings(Settings changed) {
        settings = changed;
    }

    public void startStepping(int generations) {
        stepsLeft = generations;
    }

    public void pause() {
        settings = settings.withPace(settings.rate(), false);
        stepsLeft = 0;
    }

    boolean step(int tileLimit) {
        if (!publicBoard.step(tileLimit)) {
            return false;
        }
        stepsLeft = Math.max(0, stepsLeft - 1);
        mode.afterGeneration();
        if (undoLog != null) {
            undoLog.expire(publicBoard.generation());
        }
        return true;
    }

    Checkpoint checkpoint() {
        return new Checkpoint(
                new Checkpoint.State(
                        settings,
                        publicBoard.moment(),
                        stepsLeft,
                        roster.state(),
                        publicBoard.timeline().state(),
                        mode.state()),
                publicBoard.board().image(),
                undoLog == null ? null : undoLog.state());
    }
}
