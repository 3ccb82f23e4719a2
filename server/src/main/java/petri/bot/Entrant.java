package petri.bot;

import java.util.Locale;
import petri.game.BotLevel;

/** The ways to play: the three levels of bot, and three random baselines to measure them against. */
public enum Entrant {
    EASY,
    MEDIUM,
    HARD,
    SOUP,
    HEAPS,
    BLOCKS;

    static Entrant of(BotLevel level) {
        return valueOf(level.name());
    }

    Strategy strategy() {
        return switch (this) {
            case EASY -> Strategy.repeating(RandomTactics::anyPattern);
            case MEDIUM -> Strategy.repeating(ShipTactic::aimedShip);
            case HARD -> new SearchStrategy(MEDIUM.strategy());
            case SOUP -> Strategy.repeating(RandomTactics::soup);
            case HEAPS -> Strategy.repeating(RandomTactics::rPentomino);
            case BLOCKS -> Strategy.repeating(RandomTactics::block);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
