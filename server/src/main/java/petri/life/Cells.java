package petri.life;

import java.util.Optional;

/** Cells that can be visited any number of times. */
@FunctionalInterface
public interface Cells {
    void forEach(Visitor visitor);

    /** The bounding box; empty when there are no cells. */
    default Optional<Rect> bounds() {
        Bounds bounds = new Bounds();
        forEach((x, y, colour) -> bounds.include(x, y));
        return bounds.toRect();
    }

    @FunctionalInterface
    interface Visitor {
        void visit(int x, int y, int colour);
    }
}
