package petri.game.settings;

/** What may be said in a room. */
public enum ChatMode {
    ON,
    /** Only set phrases, as among strangers. */
    PHRASES,
    OFF
}
