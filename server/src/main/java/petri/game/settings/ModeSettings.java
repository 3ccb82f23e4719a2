package petri.game.settings;

import java.util.List;
import petri.error.Refusal;
import petri.game.Mode;
import petri.game.Status;
import petri.life.BoardImage;
import petri.life.Rect;
import petri.life.World;

/** The settings that only one mode has. It is a record, whose components every client sees as fields of the room. */
public interface ModeSettings {
    Mode.State initialState(World world);

    /** The cells that a new room starts with, given those that it was made from. */
    default BoardImage startingBoard(BoardImage offered) {
        return offered;
    }

    /** Throws unless this mode can be played on such a board, with drawing open to these players. */
    default void checkSettings(World world, Access drawing) {}

    /** Throws a {@link Refusal} unless a new room may start with cells on its board. */
    default void checkStartingPattern() {}

    /** Throws a {@link Refusal} unless a room in this state may be forked. */
    default void checkFork(Status status) {}

    /** Whether the server has paired the room's players, and rates their matches. Such a room has no host. */
    default boolean rated() {
        return false;
    }

    /** The parts of the board that a close-up shows even while they are empty. */
    default List<Rect> focus() {
        return List.of();
    }

    /** Whether the room's {@code running} setting decides when generations pass. */
    boolean followsRunningSetting();
}
