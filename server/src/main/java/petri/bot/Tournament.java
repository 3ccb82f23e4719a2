package petri.bot;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import petri.game.Settings;
import petri.life.InvalidInputException;

/** Seeded duels between entrants. The results depend on the seed alone, however many cores play them. */
public final class Tournament {
    private final Settings settings;
    private final int matches;
    private final long seed;

    public Tournament(Settings settings, int matches, long seed) {
        if (requireNonNull(settings.match()).teams() != 2) {
            throw new InvalidInputException("A tournament's matches have two teams");
        }
        this.settings = settings;
        this.matches = matches;
        this.seed = seed;
    }

    /** The two swap sides after each match. No seed is used twice, since equals would only mirror their last match. */
    public Tally play(Entrant first, Entrant second) {
        long[] seeds = new SplittableRandom(seed).longs(matches).toArray();
        return IntStream.range(0, matches)
                .parallel()
                .mapToObj(index -> {
                    boolean swapped = index % 2 == 1;
                    List<Entrant> sides = swapped ? List.of(second, first) : List.of(first, second);
                    return new HeadlessMatch(settings, sides, seeds[index])
                            .play()
                            .winner()
                            .map(winner -> Tally.decided(winner == (swapped ? 2 : 1), winner == 1))
                            .orElse(Tally.DRAW);
                })
                .reduce(Tally.NONE, Tally::plus);
    }
}
