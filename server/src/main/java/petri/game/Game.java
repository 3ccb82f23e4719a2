package petri.game;

import java.util.Optional;
import java.util.function.LongSupplier;
import petri.error.Refusal;
import petri.game.command.Command;
import petri.game.command.DeferredCommand;
import petri.game.command.Effect;
import petri.game.command.ImmediateCommand;
import petri.game.settings.Settings;
import petri.game.undo.UndoLog;
import petri.life.Board;
import petri.life.BoardImage;

/** The whole state of a room. It changes only through {@link #apply}, {@link #step} and {@link #skipTo}. One thread may use it. */
public final class Game {
    private final GameState state;

    public Game(Checkpoint checkpoint) {
        state = new GameState(checkpoint);
    }

    public Checkpoint checkpoint() {
        return state.checkpoint();
    }

    public Settings settings() {
        return state.settings();
    }

    /** Anyone may see all of this board: a mode keeps its secrets elsewhere. */
    public Board board() {
        return state.publicBoard().board();
    }

    public Moment moment() {
        return state.publicBoard().moment();
    }

    public long generation() {
        return state.publicBoard().generation();
    }

    public Timeline timeline() {
        return state.publicBoard().timeline();
    }

    public Roster roster() {
        return state.roster();
    }

    public Mode mode() {
        return state.mode();
    }

    /** Whether generations should pass at the room's rate. */
    public boolean isRunning() {
        return state.mode().isRunning();
    }

    /** Whether a {@code step} or a {@code jump} command is under way. */
    public boolean isStepping() {
        return state.isStepping();
    }

    /** Whether a {@code step} command wants more generations. */
    public boolean hasStepsLeft() {
        return state.hasStepsLeft();
    }

    public Optional<PendingJump> pendingJump() {
        return state.pendingJump();
    }

    /** Throws a {@link Refusal} unless this player may send such a command now. */
    public void checkCommand(Player sender, boolean host, Command command) {
        command.rights().stream().sorted().forEach(right -> right.require(sender, host, state.settings()));
        state.mode().checkCommand(sender, command);
    }

    public Effect resolve(ImmediateCommand command, LongSupplier seeds) {
        return command.resolve(state, seeds);
    }

    public DeferredCommand.Work plan(Player sender, DeferredCommand command) {
        return command.plan(state, sender);
    }

    public Effect complete(DeferredCommand.Completion completion) {
        return completion.complete(state);
    }

    /** Roughly the heap that is held so that edits can be undone. */
    public long undoBytes() {
        return state.undoLog().map(UndoLog::sizeBytes).orElse(0L);
    }

    /** Gives up the oldest edits that can be undone, for their memory. */
    public void forgetOldestEdits() {
        state.undoLog().ifPresent(UndoLog::forgetOldest);
    }

    /** Throws a {@link Refusal} unless what a command has resolved to can be applied. */
    public void checkEffect(Player sender, Effect effect) {
        effect.check(state, sender);
    }

    public void apply(Event event) {
        event.apply(state);
        state.mode().afterEvent();
    }

    /** For a replay that stops inside a jump: takes the cells that stepping to that generation would give. */
    public void skipTo(long generation, BoardImage cells) {
        state.publicBoard().skipTo(generation, cells);
    }

    /** Advances one generation, unless the board would need more than {@code tileLimit} tiles. */
    public boolean step(int tileLimit) {
        return state.step(tileLimit);
    }
}
