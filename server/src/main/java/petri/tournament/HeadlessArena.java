package petri.tournament;

import java.util.List;
import petri.game.match.MatchStatus;
import petri.game.settings.Settings;

/** Plays built-in competitors as fast as they can think. The seed alone decides a match. */
public record HeadlessArena(Settings settings) implements Arena {
    @Override
    public MatchStatus play(Competitor left, Competitor right, long seed) {
        if (left instanceof Competitor.BuiltIn first && right instanceof Competitor.BuiltIn second) {
            return new HeadlessMatch(settings, List.of(first.entrant(), second.entrant()), seed).play();
        }
        throw new IllegalArgumentException("An outside bot needs a server");
    }
}
