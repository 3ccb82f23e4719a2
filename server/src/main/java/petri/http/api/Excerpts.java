package petri.http.api;

import petri.life.Board;
import petri.life.Rect;
import petri.life.Region;
import petri.life.Topology;
import petri.life.World;

/** The part of a board that a request's rectangle names. */
final class Excerpts {
    private Excerpts() {}

    /** On a plane of its own, and in one piece if it lay across a torus's seam. */
    static Board of(Board board, Rect area) {
        World world = board.world();
        Board part = new Board(World.plane(world.rule()));
        new Region(world, area).forEachCell(board, (x, y, value) -> {
            if (world.topology() == Topology.TORUS) {
                part.set(world.wrapX((long) x - area.x()), world.wrapY((long) y - area.y()), value);
            } else {
                part.set(x, y, value);
            }
        });
        return part;
    }
}
