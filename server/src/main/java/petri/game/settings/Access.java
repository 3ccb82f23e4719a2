package petri.game.settings;

/** Who holds a right. */
public enum Access {
    EVERYONE,
    HOST
}
