package petri.game;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.settings.Settings;
import petri.game.undo.UndoLog;
import petri.life.World;
import petri.life.rule.Rule;

/** The parts of a game, as events, effects and modes change them. Code outside these packages uses {@link Game}. */
public final class GameState {
    private final PublicBoard publicBoard;
    private final Roster roster;
    private final Mode mode;
    private final @Nullable UndoLog undoLog;
    private Settings settings;
    private int stepsLeft;
    private @Nullable PendingJump jump;

    GameState(Checkpoint checkpoint) {
        Checkpoint.State state = checkpoint.state();
        settings = state.settings();
        stepsLeft = state.stepsLeft();
        jump = state.jump();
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

    /** The mode, for a command that only that kind of room takes. */
    public <M extends Mode> M requireMode(Class<M> type, Mode.Kind kind) {
        if (!type.isInstance(mode)) {
            throw new Refusal(
                    ErrorCode.WRONG_PHASE, "This room is a " + Mode.Kind.of(settings.mode()) + ", not a " + kind);
        }
        return type.cast(mode);
    }

    /** For a mode whose edits go straight to the board. Empty in a game that is only looked at. */
    public Optional<UndoLog> undoLog() {
        return Optional.ofNullable(undoLog);
    }

    /** Whether a {@code step} or a {@code jump} command is under way. */
    public boolean isStepping() {
        return hasStepsLeft() || jump != null;
    }

    public void requireNotStepping() {
        Refusal.unless(!isStepping(), ErrorCode.BUSY, "The room is stepping; wait for it, or pause");
    }

    boolean hasStepsLeft() {
        return stepsLeft > 0;
    }

    Optional<PendingJump> pendingJump() {
        return Optional.ofNullable(jump);
    }

    public void setSettings(Settings changed) {
        settings = changed;
    }

    /** Nothing happens if the game has that rule already. */
    public void changeRule(Player author, Rule rule) {
        if (rule.equals(world().rule())) {
            return;
        }
        settings = settings.withRule(rule);
        if (undoLog != null) {
            undoLog.recordRule(publicBoard.moment(), rule);
        }
        publicBoard.changeRule(author, rule);
    }

    public void startStepping(int generations) {
        stepsLeft = generations;
    }

    public void startJump(PendingJump pending) {
        jump = pending;
    }

    public void pause() {
        settings = settings.withPace(settings.rate(), false);
        stepsLeft = 0;
        jump = null;
    }

    void endLeg(Event.Jumped leg) {
        publicBoard.endLeg(leg);
        if (requireNonNull(jump).generation() == leg.generation()) {
            jump = null;
        }
        if (undoLog != null) {
            undoLog.expire(leg.generation());
        }
    }

    void refuseJump(ErrorCode code) {
        PendingJump refused = requireNonNull(jump);
        jump = null;
        // A sender who has come back under a new token numbers their commands afresh.
        roster.find(refused.player())
                .filter(sender -> sender.lastId() >= refused.id())
                .ifPresent(sender -> roster.noteDecided(
                        sender.afterRefused(refused.id(), code).afterAccepted(sender.lastId())));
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
                        jump,
                        roster.state(),
                        publicBoard.timeline().state(),
                        mode.state()),
                publicBoard.board().image(),
                undoLog == null ? null : undoLog.state());
    }
}
