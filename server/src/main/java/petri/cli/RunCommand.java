package petri.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.hashlife.TreeFullException;
import petri.jump.Jumper;
import petri.jump.OutgrownException;
import petri.life.Board;
import petri.life.Cell;
import petri.life.World;
import petri.pattern.Pattern;
import petri.pattern.read.Macrocell;
import petri.pattern.read.PatternReader;
import petri.pattern.read.ReadLimits;
import petri.pattern.write.MacrocellWriter;
import petri.pattern.write.RleWriter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The headless runner. Standard output gets the result and nothing else, so that it fits in a pipe. */
@Command(name = "run", description = "Evolves a pattern file and prints it as RLE.", sortOptions = false)
final class RunCommand implements Callable<Integer> {
    /** The work between two looks at the clock: about a hundredth of a second. */
    private static final long PROGRESS_WORK = 100_000;

    private final InputStream in;
    private final PrintStream out;
    private final long heapBytes;

    @Parameters(paramLabel = "FILE", description = "A pattern in any supported format, or - for standard input.")
    private String file;

    @Option(
            names = "--generations",
            paramLabel = "N",
            converter = GenerationCount.class,
            description = "How far to evolve it, such as 5000, 1e9 or 2^30. The default, 0, only converts it.")
    private long generations;

    @Mixin
    private WorldOptions worldOptions;

    @Option(names = "--population", description = "Print only the number of live cells.")
    private boolean population;

    @Option(names = "--macrocell", description = "Print a macrocell file, which can hold far more than RLE.")
    private boolean macrocell;

    RunCommand() {
        this(System.in, System.out, Runtime.getRuntime().maxMemory());
    }

    RunCommand(InputStream in, PrintStream out, long heapBytes) {
        this.in = in;
        this.out = out;
        this.heapBytes = heapBytes;
    }

    @Override
    public Integer call() throws IOException {
        if (generations < 0) {
            throw new InvalidInputException("--generations must be 0 or more, not " + generations);
        }
        if (population && macrocell) {
            throw new InvalidInputException("Give only one of --population and --macrocell");
        }
        PatternReader.Unexpanded source = read();
        Pattern<?> pattern = source.pattern();
        World world = worldOptions.worldFor(pattern);
        if (macrocell) {
            MacrocellWriter.check(pattern, world);
        }
        Writer writer = new OutputStreamWriter(out, UTF_8);
        Jumper jumper = jumperFor(pattern, source.macrocell(), world);
        try {
            evolve(jumper);
            write(pattern, world, jumper, writer);
        } catch (OutgrownException | TreeFullException tooLarge) {
            throw outOfRoom(jumper.generation());
        }
        writer.flush();
        if (out.checkError()) {
            throw new InvalidInputException("Could not write the result to standard output");
        }
        return 0;
    }

    private PatternReader.Unexpanded read() {
        // The file's tiles stay in memory beside the board's, so they get a quarter of the heap.
        ReadLimits limits = ReadLimits.forTiles(Jumper.tileLimit(false, heapBytes), heapBytes / 4);
        return worldOptions.keepsGrid()
                ? PatternFile.readUnexpanded(file, in, limits)
                : new PatternReader.Unexpanded(PatternFile.read(file, in, limits), null);
    }

    private Jumper jumperFor(Pattern<?> pattern, @Nullable Macrocell tree, World world) {
        if (tree != null) {
            try {
                return new Jumper(tree.toTree(world.rule(), Jumper.treeBytes(jumpBytes())), generations, jumpBytes());
            } catch (TreeFullException tooLarge) {
                throw outOfRoom(0);
            }
        }
        Board board = new Board(world);
        int tileLimit = Jumper.tileLimit(pattern.coloured(), heapBytes);
        pattern.placedOn(world).forEach((x, y, value) -> {
            board.set(x, y, Cell.orColour(value, 1));
            if (board.tileCount() > tileLimit) {
                throw outOfRoom(0);
            }
        });
        return new Jumper(board, generations, jumpBytes());
    }

    /** The rest of the heap is for the file, for the result, and for the copies that a growing table leaves behind. */
    private long jumpBytes() {
        return heapBytes / 2;
    }

    private void evolve(Jumper jumper) {
        try (ProgressLine progress = new ProgressLine(generations)) {
            while (!jumper.advanceTo(generations, PROGRESS_WORK)) {
                progress.reached(jumper.generation());
            }
        }
    }

    private void write(Pattern<?> pattern, World world, Jumper jumper, Writer writer) throws IOException {
        if (population) {
            writer.write(jumper.extent().population() + "\n");
        } else if (macrocell) {
            MacrocellWriter.writeLike(pattern, world, jumper.tree(), writer);
        } else if (jumper.boardFits(jumpBytes())) {
            RleWriter.writeLike(pattern, jumper.board(), writer);
        } else {
            throw new InvalidInputException("The result has " + jumper.extent().describe()
                    + ". For RLE it has outgrown the memory that Java was given (see -Xmx) or the plane's coordinates:"
                    + " use --macrocell or --population");
        }
    }

    private static InvalidInputException outOfRoom(long generation) {
        return new InvalidInputException("At generation " + generation
                + " the pattern has outgrown the memory that Java was given (see -Xmx) or the plane's coordinates");
    }
}
