package petri.game.command;

import java.util.Optional;
import petri.error.Refusal;
import petri.game.GameState;
import petri.game.Player;
import petri.game.undo.Overwrite;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Footprint;
import petri.life.Rect;

/** An effect that changes cells and can be undone. The mode decides whether it may, and on which board it is painted. */
public sealed interface Edit extends Effect, CellChange
        permits Toggle, Place, EraseArea, MoveArea, Clear, SeededScatter, Paste, Restored, Load {
    /** Changes the cells, and returns those that it counts as having set. New ones get {@code colour} unless they have their own. */
    Overwrite paint(Board board, int colour);

    /** Throws a {@link Refusal} if it reaches outside the board. */
    default void checkBounds(Board board) {}

    /** The cells that it may bring to life one by one. */
    default CellList placed() {
        return CellList.EMPTY;
    }

    /** Whether an undo takes it back together with the sender's edit before it. */
    default boolean continues() {
        return false;
    }

    @Override
    default Footprint footprint(Board board, int colour, int planeTileLimit) {
        return Footprint.of(board.world(), placed(), colour);
    }

    @Override
    default Optional<Rect> place() {
        return placed().bounds();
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
