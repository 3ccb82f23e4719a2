package petri.terminal;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.Rect;

/** A position on the board. */
record Cell(int x, int y) {
    static Cell middleOf(Rect area) {
        return new Cell((int) (area.x() + area.width() / 2), (int) (area.y() + area.height() / 2));
    }

    static Set<Cell> setOf(Cells cells) {
        Set<Cell> set = new HashSet<>();
        cells.forEach((x, y, colour) -> set.add(new Cell(x, y)));
        return set;
    }

    static CellList listOf(Collection<Cell> cells) {
        return CellList.copyOf(visitor -> cells.forEach(cell -> visitor.visit(cell.x, cell.y, 0)));
    }
}
