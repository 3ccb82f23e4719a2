package petri.game.result;

/** How a match came to its end. */
public enum MatchOutcome {
    /** It was played out, and one team won the most rounds. */
    WIN,
    DRAW,
    /** The winner is the only team that stayed. */
    FORFEIT,
    /** No result: the last teams forfeited together. */
    ABANDONED,
    /** No result: a team ran out of players after the host had removed one of them. */
    ANNULLED;

    public boolean isResult() {
        return this != ABANDONED && this != ANNULLED;
    }
}
