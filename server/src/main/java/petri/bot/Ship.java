package petri.bot;

import java.util.List;
import java.util.stream.IntStream;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;
import petri.life.rule.Rule;

/** A spaceship in one orientation, around 0,0, with the cells that it flies in each period. */
record Ship(CellList cells, int stepX, int stepY) {
    /** The generations after which a glider, and also a lightweight spaceship, has its shape again. */
    static final int PERIOD = 4;

    /** The orientations of a catalogue ship that fly east or west, as they must to leave a home. */
    static List<Ship> flyingEastOrWest(String id) {
        CellList shape = RandomTactics.shape(id);
        return IntStream.range(0, 8)
                .mapToObj(orientation -> measure(shape.oriented(orientation >= 4, orientation)))
                .filter(ship -> ship.stepX != 0)
                .toList();
    }

    private static Ship measure(CellList shape) {
        Board board = new Board(World.plane(Rule.LIFE));
        shape.forEach((x, y, own) -> board.set(x, y, Colours.NEUTRAL));
        for (int i = 0; i < PERIOD; i++) {
            board.step();
        }
        Rect moved = board.bounds().orElseThrow();
        Rect box = shape.bounds().orElseThrow();
        return new Ship(shape.shifted((int) -box.width() / 2, (int) -box.height() / 2), moved.x(), moved.y());
    }
}
