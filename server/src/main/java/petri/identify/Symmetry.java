package petri.identify;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import petri.life.Cells;
import petri.life.rule.Neighbourhood;
import petri.life.rule.Rule;

/** A turn or a mirroring of the grid, as a matrix. */
record Symmetry(int xx, int xy, int yx, int yy) {
    private static final Symmetry NONE = new Symmetry(1, 0, 0, 1);
    private static final Symmetry MIRROR = new Symmetry(0, 1, 1, 0);
    private static final Symmetry QUARTER_TURN = new Symmetry(0, -1, 1, 0);
    /** On a hexagonal grid that is sheared onto the square one. */
    private static final Symmetry SIXTH_TURN = new Symmetry(1, -1, 1, 0);

    /** Those under which a rule is the same, so that an object is the same object in each of them. */
    static List<Symmetry> of(Rule rule) {
        boolean hexagonal = rule.neighbourhood() == Neighbourhood.HEXAGONAL;
        return Stream.iterate(NONE, turned -> turned.then(hexagonal ? SIXTH_TURN : QUARTER_TURN))
                .limit(hexagonal ? 6 : 4)
                .flatMap(turned -> Stream.of(turned, turned.then(MIRROR)))
                .filter(symmetry -> symmetry.keeps(rule))
                .toList();
    }

    int x(int x, int y) {
        return xx * x + xy * y;
    }

    int y(int x, int y) {
        return yx * x + yy * y;
    }

    Cells applyTo(Cells cells) {
        return visitor -> cells.forEach((x, y, value) -> visitor.visit(x(x, y), y(x, y), value));
    }

    private Symmetry then(Symmetry other) {
        return new Symmetry(other.x(xx, yx), other.x(xy, yy), other.y(xx, yx), other.y(xy, yy));
    }

    private boolean keeps(Rule rule) {
        int seen = rule.neighbourhood().mask() | Neighbourhood.CENTRE;
        return IntStream.range(0, Neighbourhood.WINDOWS)
                        .allMatch(window -> rule.lives(window) == rule.lives(applyTo(window & seen)))
                && applyTo(seen) == seen;
    }

    private int applyTo(int window) {
        int moved = 0;
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                moved |= (window & Neighbourhood.bit(x, y)) == 0 ? 0 : Neighbourhood.bit(x(x, y), y(x, y));
            }
        }
        return moved;
    }
}
