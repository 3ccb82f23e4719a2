package petri.bot;

/**
 * How the first entrant of a pairing fared.
 *
 * @param leftWins the matches won from the left home, by either entrant
 */
public record PairingResult(int wins, int losses, int draws, int leftWins) {
    static final PairingResult NONE = new PairingResult(0, 0, 0, 0);
    static final PairingResult DRAW = new PairingResult(0, 0, 1, 0);

    static PairingResult decided(boolean won, boolean leftWon) {
        return new PairingResult(won ? 1 : 0, won ? 0 : 1, 0, leftWon ? 1 : 0);
    }

    PairingResult plus(PairingResult other) {
        return new PairingResult(
                wins + other.wins, losses + other.losses, draws + other.draws, leftWins + other.leftWins);
    }

    /** The wins among all matches, so a draw lowers it. */
    public Proportion winRate() {
        return new Proportion(wins, wins + losses + draws);
    }

    /** The left home's wins among the matches that were not drawn. */
    public Proportion leftWinRate() {
        return new Proportion(leftWins, wins + losses);
    }
}
