package petri.cli;

import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Pattern;
import picocli.CommandLine.Option;

/** The world that a pattern file runs in. What no flag gives comes from the file. */
final class WorldOptions {
    @Option(names = "--torus", paramLabel = "WxH", description = "A torus to run on, in place of the file's grid.")
    private @Nullable String torus;

    @Option(
            names = "--rule",
            paramLabel = "RULE",
            description = "A rule such as B36/S23 or HighLife, in place of the file's.")
    private @Nullable String rule;

    boolean keepsGrid() {
        return torus == null;
    }

    World worldFor(Pattern<?> pattern) {
        Rule chosen = rule == null ? pattern.rule() : Rule.parse(rule);
        if (torus != null) {
            if (!torus.matches("\\d{1,9}[xX×]\\d{1,9}")) {
                throw new InvalidInputException(
                        "--torus must be a size like 64x48, not " + InvalidInputException.quote(torus));
            }
            String[] sides = torus.split("\\D", 2);
            return new World(Topology.TORUS, Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), chosen);
        }
        if (pattern.warning() != null) {
            throw new InvalidInputException(pattern.warning() + ". Use --torus to run it on a torus");
        }
        World grid = pattern.grid();
        return grid == null ? World.plane(chosen) : new World(grid.topology(), grid.width(), grid.height(), chosen);
    }
}
