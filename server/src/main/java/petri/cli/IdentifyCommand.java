package petri.cli;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.identify.Effort;
import petri.identify.Identification;
import petri.identify.Identifier;
import petri.life.Tiles;
import petri.life.World;
import petri.pattern.Pattern;
import petri.pattern.read.ReadLimits;
import petri.protocol.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says what a pattern file is made of, in words or as JSON. */
@Command(
        name = "identify",
        description = "Runs a pattern file until it settles, and names and counts its objects.",
        sortOptions = false)
final class IdentifyCommand implements Callable<Integer> {
    /** Some tens of seconds, for a pattern that never settles. */
    private static final long USUAL_WORK = 100_000_000;

    /** What a tile of the file takes with its copies on the board. */
    private static final int TILE_BYTES = 8 << 10;

    private final InputStream in;
    private final PrintStream out;

    @Parameters(paramLabel = "FILE", description = "A pattern in any supported format, or - for standard input.")
    private String file;

    @Option(names = "--json", description = "Print JSON in place of a table.")
    private boolean json;

    @Option(
            names = "--generations",
            paramLabel = "N",
            converter = GenerationCount.class,
            description = "How long to wait for it to settle. Default: 100,000, or fewer if that is much work.")
    private @Nullable Long generations;

    @Mixin
    private WorldOptions worldOptions;

    IdentifyCommand() {
        this(System.in, System.out);
    }

    IdentifyCommand(InputStream in, PrintStream out) {
        this.in = in;
        this.out = out;
    }

    @Override
    public Integer call() {
        long bytes = Runtime.getRuntime().maxMemory() / 2;
        Effort effort = effort(bytes);
        long tiles = bytes / TILE_BYTES;
        Pattern<?> pattern = PatternFile.read(file, in, ReadLimits.forTiles(tiles, tiles * Tiles.LEAST_BYTES));
        World world = worldOptions.worldFor(pattern);
        Identification found;
        try (ProgressLine progress = new ProgressLine(effort.generations())) {
            found = Identifier.identify(world, pattern.placedOn(world), effort, progress::reached);
        }
        out.println(json ? Json.write(found) : IdentificationText.of(found));
        if (out.checkError()) {
            throw new InvalidInputException("Could not write the result to standard output");
        }
        return 0;
    }

    private Effort effort(long bytes) {
        if (generations == null) {
            return new Effort(Effort.USUAL_GENERATIONS, USUAL_WORK, bytes);
        }
        if (generations < 0 || generations > Effort.MAX_GENERATIONS) {
            throw new InvalidInputException(
                    "--generations must be from 0 to " + Effort.MAX_GENERATIONS + ", not " + generations);
        }
        return new Effort(generations.intValue(), Long.MAX_VALUE, bytes);
    }
}
