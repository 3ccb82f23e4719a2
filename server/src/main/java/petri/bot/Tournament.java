package petri.bot;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import petri.error.InvalidInputException;
import petri.game.Settings;
import petri.game.match.MatchSettings;

/** Seeded duels between entrants. The results depend on the seed alone, however many cores play them. */
public final class Tournament {
    private final Settings settings;
    private final int matches;
    private final long seed;

    public Tournament(Settings settings, int matches, long seed) {
        if (((MatchSettings) settings.mode()).teams() != 2) {
            throw new InvalidInputException("A tournament's matches have two teams");
        }
        this.settings = settings;
        this.matches = matches;
        this.seed = seed;
    }

    /** The two swap sides after each match. Each match has its own seed, or two equal entrants would only mirror the one before. */
    public PairingResult play(Entrant first, Entrant second) {
        long[] seeds = new SplittableRandom(seed).longs(matches).toArray();
        return IntStream.range(0, matches)
                .parallel()
                .mapToObj(index -> {
                    boolean swapped = index % 2 == 1;
                    List<Entrant> sides = swapped ? List.of(second, first) : List.of(first, second);
                    Integer winner = new HeadlessMatch(settings, sides, seeds[index])
                            .play()
                            .winner();
                    return winner == null
                            ? PairingResult.DRAW
                            : PairingResult.decided(winner == (swapped ? 2 : 1), winner == 1);
                })
                .reduce(PairingResult.NONE, PairingResult::plus);
    }
}
