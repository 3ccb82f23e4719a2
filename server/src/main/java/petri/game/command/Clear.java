package petri.game.command;

import java.util.Set;
import petri.game.Timeline;
import petri.game.TypeTag;
import petri.life.Board;
import petri.life.BoardImage;

/** Kills every cell. */
@TypeTag("Clear")
public record Clear() implements DirectCommand, Edit {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.CONTROLS, Right.DRAWING);
    }

    @Override
    public Timeline.Action action() {
        return Timeline.Action.CLEAR;
    }

    @Override
    public void paint(Board board, int colour) {
        board.load(BoardImage.EMPTY);
    }
}
