package petri.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.util.function.Supplier;
import petri.game.puzzle.Puzzle;
import petri.life.Board;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;
import petri.pattern.Pattern;
import petri.pattern.read.PatternReader;
import petri.pattern.read.ReadLimits;
import petri.protocol.Fields;

/** Reads the places in a puzzle's file: lists of cells, and zones. All must lie on its board. */
final class CellsReader {
    static final int MOST_CELLS = 2000;

    private static final ReadLimits LIMITS = new ReadLimits(ReadLimits.SMALL.fileBytes(), MOST_CELLS, 0);

    private final World board;
    private final Rect area;

    CellsReader(World board) {
        this.board = board;
        this.area = Puzzle.areaOf(board);
    }

    /**
     * A list whose items are single cells, or patterns at a place. A later one covers an earlier one.
     *
     * @param colour of the cells that are given none
     * @return in reading order
     */
    CellList cells(Fields in, String field, int colour) {
        Board all = new Board(board);
        int total = 0;
        // Each item is counted before the next is read, since a short one can stand for many cells.
        for (Supplier<CellList> item :
                in.<Supplier<CellList>>list(field, MOST_CELLS, (list, name) -> () -> item(list, name))) {
            CellList cells = item.get();
            total += cells.size();
            if (total > MOST_CELLS) {
                throw in.wrong(field, "up to " + MOST_CELLS + " cells in all");
            }
            cells.forEach((x, y, own) -> all.set(x, y, Cell.orColour(own, colour)));
        }
        return CellList.copyOf(all);
    }

    Rect zone(Fields in, String field) {
        Fields sides = in.object(field);
        sides.allowOnly("x", "y", "width", "height");
        Rect zone = new Rect(
                sides.coordinate("x"),
                sides.coordinate("y"),
                sides.whole("width", 1, area.width()),
                sides.whole("height", 1, area.height()));
        requireOnBoard(zone, in, field);
        return zone;
    }

    private CellList item(Fields in, String field) {
        CellList cells = in.isObject(field) ? placedPattern(in.object(field)) : in.cell(field);
        cells.bounds().ifPresent(box -> requireOnBoard(box, in, field));
        cells.forEach((x, y, own) -> {
            if (Cell.age(own) > board.rule().lastAge()) {
                throw in.wrong(field, "without dying cells that the rule " + board.rule() + " does not have");
            }
        });
        return cells;
    }

    private CellList placedPattern(Fields in) {
        in.allowOnly("x", "y", "rle", "colour");
        Pattern<CellList> pattern = in.parsed(
                "rle", text -> PatternReader.readList(() -> new ByteArrayInputStream(text.getBytes(UTF_8)), LIMITS));
        if (pattern.omission() != null) {
            throw in.wrong("rle", "one whole pattern: " + pattern.omission());
        }
        int left = (int) in.whole("x", area.x(), area.right() - 1);
        int top = (int) in.whole("y", area.y(), area.bottom() - 1);
        if (pattern.width() > area.width() || pattern.height() > area.height()) {
            throw in.wrong("rle", "no larger than the board, but it is " + pattern.width() + "x" + pattern.height());
        }
        int colour = in.integer("colour", 1, Colours.NEUTRAL, 0);
        return CellList.copyOf(visitor -> pattern.cells()
                .forEach((x, y, own) ->
                        visitor.visit(left + x, top + y, colour == 0 ? own : Cell.of(colour, Cell.age(own)))));
    }

    private void requireOnBoard(Rect box, Fields in, String field) {
        if (!area.contains(box.x(), box.y()) || box.right() > area.right() || box.bottom() > area.bottom()) {
            throw in.wrong(
                    field,
                    "wholly on the board, where x is from " + area.x() + " to " + (area.right() - 1) + " and y from "
                            + area.y() + " to " + (area.bottom() - 1));
        }
    }
}
