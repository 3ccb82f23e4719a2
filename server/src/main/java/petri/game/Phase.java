package petri.game;

/** Where a room stands, if its mode is played in rounds. */
public enum Phase {
    WAITING,
    PLANNING,
    RUNNING,
    BREAK,
    FINISHED;

    public boolean isInPlay() {
        return this != WAITING && this != FINISHED;
    }
}
