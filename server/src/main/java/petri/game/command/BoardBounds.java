package petri.game.command;

import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.World;

/** Refuses positions that lie outside a board. */
public final class BoardBounds {
    private BoardBounds() {}

    /** Refuses a pattern that is larger than the board. */
    public static void requireFit(World world, Rect box) {
        String board = world.bounded() ? "this " + world.width() + "x" + world.height() + " board" : "a plane";
        Refusal.unless(
                fits(world, box),
                ErrorCode.OUT_OF_BOUNDS,
                "The pattern is " + box.width() + "x" + box.height() + " and does not fit " + board);
    }

    static void requireInside(World world, Rect area) {
        requireInside(world, area.x(), area.y());
        requireInside(world, area.right() - 1, area.bottom() - 1);
        Refusal.unless(fits(world, area), ErrorCode.OUT_OF_BOUNDS, "The rectangle is larger than the board");
    }

    static void requireInside(World world, CellList cells) {
        cells.forEach((x, y, colour) -> requireInside(world, x, y));
    }

    static void requireInside(World world, long x, long y) {
        if (!world.accepts(x, y)) {
            String board = world.bounded()
                    ? "the " + world.width() + "x" + world.height() + " board"
                    : "the plane's reach of 2^30";
            throw new Refusal(ErrorCode.OUT_OF_BOUNDS, "The cell " + x + "," + y + " is outside " + board);
        }
    }

    private static boolean fits(World world, Rect box) {
        return box.width() <= world.area().width()
                && box.height() <= world.area().height();
    }
}
