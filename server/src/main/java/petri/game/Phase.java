package petri.game;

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
