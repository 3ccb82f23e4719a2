package petri.bot;

import java.util.List;
import java.util.Random;
import petri.life.CellList;
import petri.life.Rect;
import petri.pattern.catalogue.Catalogue;

/** Tactics that put something anywhere in the home. */
final class RandomTactics {
    private static final CellList R_PENTOMINO = shape("r-pentomino");
    private static final CellList BLOCK = shape("block");
    /** A thinner or smaller soup nearly always dies at once. */
    private static final int SOUP_CELLS = 10;

    private static final int SOUP_SIDE = 5;

    /** A ship has scored before it meets anything that stands this many columns inside a home. */
    private static final int OPEN_COLUMNS = 5;

    private RandomTactics() {}

    /** Any pattern of the catalogue. The first round may be a newcomer's first ever, so then it lets every ship in. */
    static CellList easyPattern(MoveBuilder move, Random random) {
        Catalogue.Entry pattern = pick(Catalogue.entries(), random);
        CellList cells = anywhere(pattern.cells(), move, random);
        boolean staysPut = pattern.kind().equals("still life");
        return move.round() > 1 || (staysPut && leavesEdgesOpen(cells, move.home())) ? cells : CellList.EMPTY;
    }

    static CellList rPentomino(MoveBuilder move, Random random) {
        return anywhere(R_PENTOMINO, move, random);
    }

    static CellList block(MoveBuilder move, Random random) {
        return anywhere(BLOCK, move, random);
    }

    static CellList soup(MoveBuilder move, Random random) {
        CellList.Builder soup = new CellList.Builder();
        random.ints(0, SOUP_SIDE * SOUP_SIDE)
                .distinct()
                .limit(SOUP_CELLS)
                .forEach(cell -> soup.add(cell % SOUP_SIDE, cell / SOUP_SIDE, 0));
        return anywhere(soup.build(), move, random);
    }

    /** One cell beside a rival's in the home, which is often enough to wreck what stands there. */
    static CellList cellBesideInvader(MoveBuilder move, Random random) {
        CellList.Builder found = new CellList.Builder();
        move.board().live().forEach((x, y, colour) -> {
            if (colour != move.colour() && move.isHome(x, y)) {
                found.add(x, y, colour);
            }
        });
        CellList invaders = found.build();
        if (invaders.isEmpty()) {
            return CellList.EMPTY;
        }
        int target = random.nextInt(invaders.size());
        return CellList.of(
                invaders.x(target) + random.nextInt(-MoveBuilder.REACH, MoveBuilder.REACH + 1),
                invaders.y(target) + random.nextInt(-MoveBuilder.REACH, MoveBuilder.REACH + 1));
    }

    /** One cell that is near enough to life in the home to change its course. */
    static CellList cellBesideLife(MoveBuilder move, Random random) {
        CellList cell = CellList.of(move.anyColumn(random), move.anyRow(random));
        return move.isClearAround(cell) ? CellList.EMPTY : cell;
    }

    static CellList shape(String id) {
        return Catalogue.find(id).orElseThrow().cells();
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static boolean leavesEdgesOpen(CellList cells, Rect home) {
        long open = Math.min(OPEN_COLUMNS, home.width() / 4);
        return cells.bounds()
                .filter(box -> box.x() >= home.x() + open && box.right() <= home.right() - open)
                .isPresent();
    }

    private static CellList anywhere(CellList shape, MoveBuilder move, Random random) {
        if (shape.size() > move.budget()) {
            return CellList.EMPTY;
        }
        return shape.oriented(random.nextBoolean(), random.nextInt(4))
                .shifted(move.anyColumn(random), move.anyRow(random));
    }
}
