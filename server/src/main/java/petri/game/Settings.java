package petri.game;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import petri.life.World;

/** What a room was made with, and what its host and players have changed since. A sandbox has no match rules. */
public record Settings(
        String name,
        World world,
        double rate,
        boolean running,
        boolean listed,
        Access controls,
        Access drawing,
        boolean closed,
        boolean follow,
        @Nullable MatchRules match) {
    public static final double MIN_RATE = 0.2;
    public static final double MAX_RATE = 1000;
    public static final double SANDBOX_RATE = 10;

    public Settings {
        if (match != null) {
            match.requireFairLayout(world);
        }
    }

    public static Settings sandbox(String name, World world) {
        return new Settings(
                name, world, SANDBOX_RATE, false, false, Access.EVERYONE, Access.EVERYONE, false, false, null);
    }

    public static Settings match(String name, World world, MatchRules rules) {
        return new Settings(
                name, world, MatchRules.RATE, false, false, Access.EVERYONE, Access.EVERYONE, false, false, rules);
    }

    public Settings withPace(double newRate, boolean nowRunning) {
        return new Settings(name, world, newRate, nowRunning, listed, controls, drawing, closed, follow, match);
    }

    public Settings with(Command.Configure change) {
        return new Settings(
                requireNonNullElse(change.name(), name),
                world,
                rate,
                running,
                requireNonNullElse(change.listed(), listed),
                requireNonNullElse(change.controls(), controls),
                requireNonNullElse(change.drawing(), drawing),
                requireNonNullElse(change.closed(), closed),
                requireNonNullElse(change.follow(), follow),
                match);
    }
}
