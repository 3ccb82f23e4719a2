package petri.game.command;

import java.util.Optional;
import petri.error.Refusal;
import petri.game.GameState;
import petri.game.Player;
import petri.game.undo.Overwrite;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Rect;

/** An effect that changes cells and can be undone. The mode decides whether it may, and on which board it is painted. */
public sealed interface Edit extends Effect, CellChange
        permits Toggle, Place, EraseArea, MoveArea, Clear, SeededScatter, StampPatch, RestorePatch, FormatOneRestore {
    /** Changes the cells, and returns what the replay of an undo does in its place. New ones get {@code colour} unless they have their own. */
    Overwrite paint(Board board, int colour);

    /** Throws a {@link Refusal} if it reaches outside the board. */
    default void checkBounds(Board board) {}

    /** The cells that the sender named one by one, to bring to life. An edit of an area has none. */
    default CellList listedCells() {
        return CellList.EMPTY;
    }

    /** Whether an undo takes it back together with the sender's edit before it. */
    default boolean continues() {
        return false;
    }

    @Override
    default Optional<Rect> changedArea() {
        return listedCells().bounds();
    }

    @Override
    default void check(GameState game, Player sender) {
        game.mode().checkEdit(sender, this);
    }

    @Override
    default void apply(GameState game, Player sender) {
        game.mode().applyEdit(sender, this);
    }
}
