package petri.game.command;

import petri.game.Timeline;
import petri.game.TypeTag;
import petri.life.Board;
import petri.life.BoardImage;

/** Replaces every cell with those that a {@link Restore} brought back. */
@TypeTag("Load")
public record Load(BoardImage board) implements Edit {
    @Override
    public Timeline.Action action() {
        return Timeline.Action.RESTORE;
    }

    @Override
    public int cellsCarried() {
        return (int) board.sizeBytes();
    }

    @Override
    public long tilesAfter(Board current) {
        return board.parts().size();
    }

    @Override
    public void paint(Board current, int colour) {
        current.load(board);
    }
}
