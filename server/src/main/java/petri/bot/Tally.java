package petri.bot;

/**
 * How the first entrant of a pairing fared.
 *
 * @param leftWins the matches won from the left home, by either entrant
 */
public record Tally(int wins, int losses, int draws, int leftWins) {
    static final Tally NONE = new Tally(0, 0, 0, 0);
    static final Tally DRAW = new Tally(0, 0, 1, 0);

    static Tally decided(boolean won, boolean leftWon) {
        return new Tally(won ? 1 : 0, won ? 0 : 1, 0, leftWon ? 1 : 0);
    }

    Tally plus(Tally other) {
        return new Tally(wins + other.wins, losses + other.losses, draws + other.draws, leftWins + other.leftWins);
    }

    /** Of all matches, so a draw counts against it. */
    public Proportion winRate() {
        return new Proportion(wins, wins + losses + draws);
    }

    /** Of the decided matches. */
    public Proportion leftWinRate() {
        return new Proportion(leftWins, wins + losses);
    }
}
