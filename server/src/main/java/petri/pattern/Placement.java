package petri.pattern;

import petri.life.World;

/** Where a file puts the top left corner of its cells' bounding box, in Golly's coordinates. */
public sealed interface Placement {
    /** The corner's position, where 0,0 is the middle of a bounded grid. */
    At on(World world);

    /** A position that the file states. */
    record At(long x, long y) implements Placement {
        @Override
        public At on(World world) {
            return this;
        }
    }

    /** An offset in a box, such as an RLE header's, which Golly centres on a grid that has room for it. */
    record InBox(long x, long y, long boxWidth, long boxHeight) implements Placement {
        @Override
        public At on(World world) {
            boolean fits = boxWidth > 0 && boxHeight > 0 && boxWidth <= world.width() && boxHeight <= world.height();
            return new At(x - (fits ? boxWidth : world.width()) / 2, y - (fits ? boxHeight : world.height()) / 2);
        }
    }
}
