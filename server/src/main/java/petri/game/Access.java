package petri.game;

/** Who holds a right. */
public enum Access {
    EVERYONE,
    HOST
}
