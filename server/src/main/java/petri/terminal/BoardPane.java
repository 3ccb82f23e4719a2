package petri.terminal;

import java.util.Optional;
import java.util.OptionalInt;
import org.jline.utils.AttributedStyle;
import petri.life.Rect;
import petri.terminal.console.Canvas;
import petri.terminal.console.Input;

/** The board's place on the screen, from the row {@code top} down. */
record BoardPane(DisplayOptions display, Camera camera, int top) {
    /** Shades for what half blocks cannot tell apart by shape. */
    private static final int CURSOR_ON_DEAD = 248;

    private static final int CURSOR_ON_LIVE = 196;
    private static final int UNPLACED = 242;

    /** Gives the camera as many cells as fit. The last cell of a row needs no spacing after it. */
    void fit(int columns, int rows) {
        int frame = 2 * display.borderWidth();
        int step = display.columnsPerCell();
        camera.fit((columns - frame + step - 1) / step, (rows - frame) * display.cellsPerRow());
    }

    /** In the dense view, the upper of the character's two cells. */
    Optional<Position> cellAt(Input.Click click) {
        Rect view = camera.view();
        int x = view.x() + Math.floorDiv(click.column() - display.borderWidth(), display.columnsPerCell());
        int y = view.y() + (click.row() - top - display.borderWidth()) * display.cellsPerRow();
        return view.contains(x, y) ? Optional.of(new Position(x, y)) : Optional.empty();
    }

    void draw(Canvas canvas, VisibleCells visible) {
        Rect view = camera.view();
        int inset = display.borderWidth();
        int rows = (int) (view.height() + display.cellsPerRow() - 1) / display.cellsPerRow();
        for (int row = 0; row < rows; row++) {
            for (int across = 0; across < view.width(); across++) {
                Canvas.Pen pen = canvas.at(inset + across * display.columnsPerCell(), top + inset + row);
                Position cell = new Position(view.x() + across, view.y() + row * display.cellsPerRow());
                if (display.dense()) {
                    drawPair(pen, visible, cell);
                } else {
                    drawCell(pen, visible, cell);
                }
            }
        }
        if (inset > 0) {
            drawBorder(canvas, (int) (view.width() - 1) * display.columnsPerCell() + 1, rows);
        }
    }

    private void drawCell(Canvas.Pen pen, VisibleCells visible, Position cell) {
        VisibleCells.Mark mark = visible.at(cell);
        AttributedStyle style =
                mark.kind() == VisibleCells.Kind.DEAD ? AttributedStyle.DEFAULT : display.style(mark.colour());
        if (cell.equals(camera.cursor())) {
            style = style.inverse();
        } else if (mark.kind().isGround()) {
            style = style.faint();
        } else if (visible.isOwn(mark)) {
            style = style.bold();
        }
        pen.write(mark.kind().symbol, style);
    }

    private void drawPair(Canvas.Pen pen, VisibleCells visible, Position upper) {
        Position lower = new Position(upper.x(), upper.y() + 1);
        OptionalInt above = shade(visible, upper);
        OptionalInt below = camera.view().contains(lower.x(), lower.y()) ? shade(visible, lower) : OptionalInt.empty();
        Position cursor = camera.cursor();
        if (above.isEmpty() && below.isEmpty()) {
            VisibleCells.Mark ground = visible.at(upper);
            if (ground.kind() != VisibleCells.Kind.DEAD && !ground.kind().isDying()) {
                pen.write(ground.kind().symbol, display.style(ground.colour()).faint());
            }
        } else if (display.coloured()) {
            AttributedStyle style = AttributedStyle.DEFAULT.foreground(above.orElseGet(below::getAsInt));
            boolean both = above.isPresent() && below.isPresent();
            pen.write(above.isPresent() ? "▀" : "▄", both ? style.background(below.getAsInt()) : style);
        } else if (cursor.equals(upper) || cursor.equals(lower)) {
            boolean dead = visible.at(cursor).kind().isGround();
            pen.write(cursor.equals(upper) ? "^" : "v", dead ? AttributedStyle.BOLD : AttributedStyle.INVERSE);
        } else {
            pen.write(above.isEmpty() ? "▄" : below.isEmpty() ? "▀" : "█");
        }
    }

    /** Empty where half a character stays blank. */
    private OptionalInt shade(VisibleCells visible, Position cell) {
        VisibleCells.Mark mark = visible.at(cell);
        if (cell.equals(camera.cursor())) {
            return OptionalInt.of(mark.kind().isGround() ? CURSOR_ON_DEAD : CURSOR_ON_LIVE);
        }
        return switch (mark.kind()) {
            case ALIVE, PLAN, MARKED_ALIVE, FAULT -> OptionalInt.of(DisplayOptions.shade(mark.colour()));
            case DYING, FADED ->
                display.coloured()
                        ? OptionalInt.of(
                                DisplayOptions.dyingShade(mark.colour(), mark.kind() == VisibleCells.Kind.FADED))
                        : OptionalInt.empty();
            case DRAFT, GHOST -> OptionalInt.of(UNPLACED);
            case OWN_HOME, OTHER_HOME, DEAD -> OptionalInt.empty();
        };
    }

    private void drawBorder(Canvas canvas, int columns, int rows) {
        String edge = "+" + "-".repeat(columns) + "+";
        canvas.at(0, top).write(edge);
        canvas.at(0, top + rows + 1).write(edge);
        for (int row = top + 1; row <= top + rows; row++) {
            canvas.at(0, row).write("|");
            canvas.at(columns + 1, row).write("|");
        }
    }
}
