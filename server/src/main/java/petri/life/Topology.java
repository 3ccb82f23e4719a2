package petri.life;

/** What lies past a board's edges. */
public enum Topology {
    /** The opposite edge. */
    TORUS,
    /** Dead cells. */
    WALLED,
    /** More board: there are no edges. */
    PLANE
}
