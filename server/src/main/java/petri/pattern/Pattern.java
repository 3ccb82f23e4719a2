package petri.pattern;

import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Cells;
import petri.life.Rect;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;

/**
 * What a pattern file holds.
 *
 * @param cells live and dying, in reading order, with the bounding box at 0,0, and with colour 0 unless {@link #coloured()}
 *     (empty only if the file is the export of an empty board)
 * @param grid the file's torus or walled board, if Petri has it
 * @param warning why the file's grid was left out
 * @param omission which line was left out although it looks like data
 */
public record Pattern<C extends Cells>(
        Caption caption,
        Rule rule,
        C cells,
        int width,
        int height,
        Notation notation,
        @Nullable World grid,
        @Nullable String warning,
        @Nullable String omission,
        Placement placement) {

    public boolean coloured() {
        return notation.isColoured();
    }

    /** The notation for cells that have evolved from these under a rule: the file's own, if it can express them. */
    public Notation notationUnder(Rule later) {
        return notation == Notation.IMMIGRATION && later.equals(Rule.LIFE) ? notation : Notation.of(later, coloured());
    }

    /**
     * The cells where Golly puts them in a world. Where Golly would clip some, none is lost: a stated position wraps
     * on a torus, and otherwise the pattern is centred.
     */
    public Cells placedOn(World world) {
        if (world.bounded() && (width > world.width() || height > world.height())) {
            throw new InvalidInputException("The pattern is " + width + "x" + height + " and does not fit a "
                    + world.width() + "x" + world.height() + " board");
        }
        Placement.At corner = corner(world);
        long left = corner.x() + world.width() / 2;
        long top = corner.y() + world.height() / 2;
        return visitor ->
                cells.forEach((x, y, colour) -> visitor.visit(world.wrapX(left + x), world.wrapY(top + y), colour));
    }

    private Placement.At corner(World world) {
        Placement.At corner = placement.on(world);
        long left = corner.x() + world.width() / 2;
        long top = corner.y() + world.height() / 2;
        Rect area = world.area();
        boolean inside =
                left >= area.x() && top >= area.y() && left + width <= area.right() && top + height <= area.bottom();
        boolean wraps = world.topology() == Topology.TORUS && placement instanceof Placement.At;
        return inside || wraps ? corner : new Placement.At(-(width / 2), -(height / 2));
    }
}
