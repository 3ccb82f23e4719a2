package petri.game;

import org.jspecify.annotations.Nullable;
import petri.game.settings.Settings;
import petri.game.undo.UndoLog;
import petri.life.BoardImage;

/**
 * All of a game at one point, unchanging. With the events after it, it reproduces the room.
 *
 * @param undo null for a game that is only looked at, and so need not remember how to take edits back
 */
public record Checkpoint(State state, BoardImage board, UndoLog.@Nullable State undo) {
    public record State(
            Settings settings,
            Moment moment,
            int stepsLeft,
            @Nullable PendingJump jump,
            Roster.State roster,
            Timeline.State timeline,
            Mode.State mode) {}

    /** A room that nobody has joined yet. */
    public static Checkpoint initial(Settings settings, BoardImage board) {
        return new Checkpoint(
                new State(
                        settings,
                        Moment.START,
                        0,
                        null,
                        Roster.State.EMPTY,
                        Timeline.State.EMPTY,
                        settings.mode().initialState(settings.world())),
                settings.mode().startingBoard(board),
                UndoLog.State.EMPTY);
    }

    /** Roughly the heap that it holds. */
    public long sizeBytes() {
        return board.sizeBytes() + (undo == null ? 0 : undo.sizeBytes());
    }
}
