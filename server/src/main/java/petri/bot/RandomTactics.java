package petri.bot;

import java.util.List;
import java.util.Random;
import petri.life.CellList;
import petri.pattern.Catalogue;

/** Tactics that put something anywhere in the home. */
final class RandomTactics {
    private static final CellList R_PENTOMINO = shape("r-pentomino");
    private static final CellList BLOCK = shape("block");
    /** A thinner or smaller soup nearly always dies at once. */
    private static final int SOUP_CELLS = 10;

    private static final int SOUP_SIDE = 5;

    private RandomTactics() {}

    static CellList anyPattern(MoveBuilder move, Random random) {
        CellList pattern = pick(Catalogue.entries(), random).cells();
        return anywhere(pattern, move, random);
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
        move.board().forEach((x, y, colour) -> {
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

    static CellList shape(String id) {
        return Catalogue.find(id).orElseThrow().cells();
    }

    static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static CellList anywhere(CellList shape, MoveBuilder move, Random random) {
        if (shape.size() > move.budget()) {
            return CellList.EMPTY;
        }
        return shape.oriented(random.nextBoolean(), random.nextInt(4))
                .shifted(move.anyColumn(random), move.anyRow(random));
    }
}
