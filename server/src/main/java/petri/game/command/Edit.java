package petri.game.command;

import java.util.HashSet;
import java.util.Set;
import petri.error.Refusal;
import petri.game.GameState;
import petri.game.Player;
import petri.game.Timeline;
import petri.life.Board;
import petri.life.CellList;
import petri.life.TilePosition;
import petri.life.World;

/** An effect that changes cells. The mode decides whether it may, and where the cells go. */
public sealed interface Edit extends Effect permits Toggle, Place, Clear, SeededScatter, Load {
    /** How the timeline and other players are told of it. */
    Timeline.Action action();

    /** Changes the cells. Those that it brings to life get {@code colour} unless they have their own. */
    void paint(Board board, int colour);

    /** Throws a {@link Refusal} if it reaches outside the board. */
    default void checkBounds(World world) {}

    /** The cells that it may bring to life one by one. */
    default CellList placed() {
        return CellList.EMPTY;
    }

    /** The cells that it holds, which take memory while it waits and space in the journal. */
    default int cellsCarried() {
        return 0;
    }

    /** The cells that applying it goes through. */
    default long cellsTouched(World world) {
        return cellsCarried();
    }

    /** The most tiles that a board can have after it; 0 if it adds none. */
    default long tilesAfter(Board board) {
        Set<TilePosition> added = new HashSet<>();
        placed().forEach((x, y, colour) -> added.add(TilePosition.ofCell(x, y)));
        added.removeIf(board::hasTile);
        return added.isEmpty() ? 0 : board.tileCount() + added.size();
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
