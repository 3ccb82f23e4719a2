package petri.game.command;

import java.util.Optional;
import java.util.Set;
import petri.game.EditKind;
import petri.game.TypeTag;
import petri.game.undo.Overwrite;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.Footprint;
import petri.life.Rect;
import petri.life.Tiles;

/** Kills whatever lives in a rectangle. */
@TypeTag("EraseArea")
public record EraseArea(Rect area) implements DirectCommand, Edit {
    @Override
    public Set<Right> rights() {
        return Set.of(Right.DRAWING);
    }

    @Override
    public EditKind kind() {
        return EditKind.ERASE;
    }

    @Override
    public Optional<Rect> changedArea() {
        return Optional.of(area);
    }

    @Override
    public void checkBounds(Board board) {
        BoardBounds.requireInside(board.world(), area);
    }

    @Override
    public Footprint footprint(Board board, int colour, int planeTileLimit) {
        return Footprint.of(BoardImage.EMPTY);
    }

    /** It goes through the board's tiles, a row at a time. */
    @Override
    public long cellsTouched(Board board) {
        return (long) board.tileCount() * Tiles.SIDE;
    }

    @Override
    public Overwrite paint(Board board, int colour) {
        Overwrite erasing = Overwrite.erasing(area);
        erasing.applyTo(board);
        return erasing;
    }
}
