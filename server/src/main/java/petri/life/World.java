package petri.life;

import petri.error.InvalidInputException;
import petri.life.rule.Rule;

/** A board's shape and rule. A plane's width and height are 0. */
public record World(Topology topology, int width, int height, Rule rule) {
    public static final int MIN_SIDE = 3;
    public static final int MAX_SIDE = 4096;
    /** The tiles of the largest bounded board. */
    public static final int MAX_TILES = MAX_SIDE / Tiles.SIDE * MAX_SIDE / Tiles.SIDE;
    /** How far from a plane's origin an edit may lie. */
    public static final int PLANE_REACH = 1 << 30;

    public World {
        if (topology == Topology.PLANE) {
            width = 0;
            height = 0;
        } else if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw new InvalidInputException("Each side of a board must be from " + MIN_SIDE + " to " + MAX_SIDE
                    + ", not " + width + "x" + height);
        }
    }

    public static World torus(int width, int height) {
        return new World(Topology.TORUS, width, height, Rule.LIFE);
    }

    public static World plane(Rule rule) {
        return new World(Topology.PLANE, 0, 0, rule);
    }

    public World withRule(Rule newRule) {
        return new World(topology, width, height, newRule);
    }

    public boolean bounded() {
        return topology != Topology.PLANE;
    }

    /** The whole board, or all of a plane that edits can reach. */
    public Rect area() {
        long span = 2L * PLANE_REACH + 1;
        return bounded() ? new Rect(0, 0, width, height) : new Rect(-PLANE_REACH, -PLANE_REACH, span, span);
    }

    /** Whether an edit may name this position. */
    public boolean accepts(long x, long y) {
        return switch (topology) {
            case TORUS -> true;
            case WALLED -> x >= 0 && y >= 0 && x < width && y < height;
            case PLANE -> Math.abs(x) <= PLANE_REACH && Math.abs(y) <= PLANE_REACH;
        };
    }

    public int wrapX(long x) {
        return topology == Topology.TORUS ? Math.floorMod(x, width) : (int) x;
    }

    public int wrapY(long y) {
        return topology == Topology.TORUS ? Math.floorMod(y, height) : (int) y;
    }

    public int tileColumns() {
        return Tiles.index(width + Tiles.SIDE - 1);
    }

    public int tileRows() {
        return Tiles.index(height + Tiles.SIDE - 1);
    }
}
