package petri.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.game.sandbox.SandboxSettings;
import petri.game.settings.Settings;
import petri.life.Board;
import petri.life.Cell;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Caption;
import petri.pattern.Notation;
import petri.pattern.Pattern;
import petri.pattern.Placement;
import petri.pattern.catalogue.Catalogue;
import petri.pattern.read.ReadLimits;
import picocli.CommandLine.Option;

/** The board of solo play. What no flag gives comes from the pattern's file, and else is a 40×40 torus. */
final class SoloOptions {
    /** A board, and what its file says of it. */
    record Start(Board board, Caption caption) {}

    private static final World USUAL = World.torus(40, 40);

    @Option(names = "--width", paramLabel = "N", description = "The board's width. Default: 40.")
    private @Nullable Integer width;

    @Option(names = "--height", paramLabel = "N", description = "The board's height. Default: 40.")
    private @Nullable Integer height;

    @Option(names = "--topology", paramLabel = "KIND", description = "torus (the default), walled or plane.")
    private @Nullable Topology topology;

    @Option(names = "--rule", paramLabel = "RULE", description = "A rule such as B36/S23. Default: B3/S23.")
    private @Nullable String rule;

    @Option(names = "--rate", paramLabel = "N", description = "Generations a second. Default: 10.")
    private @Nullable Double rate;

    @Option(names = "--pattern", paramLabel = "NAME", description = "A pattern file or a catalogue name to start with.")
    private @Nullable String pattern;

    boolean anyGiven() {
        return Stream.of(width, height, topology, rule, rate, pattern).anyMatch(Objects::nonNull);
    }

    Settings settings(World world) {
        double chosen = requireNonNullElse(rate, SandboxSettings.DEFAULT_RATE);
        if (!(chosen >= Settings.MIN_RATE && chosen <= Settings.MAX_RATE)) {
            throw new InvalidInputException(
                    "--rate must be from " + Settings.MIN_RATE + " to " + (int) Settings.MAX_RATE + ", not " + chosen);
        }
        String shape = world.bounded() ? world.width() + "x" + world.height() + " " : "";
        return SandboxSettings.forRoom(shape + world.topology().name().toLowerCase(Locale.ROOT), world)
                .withPace(chosen, false);
    }

    Start start(int tileLimit) {
        if (pattern == null) {
            return new Start(new Board(world(USUAL)), Caption.NONE);
        }
        Pattern<?> start = find(pattern, tileLimit);
        if (start.warning() != null && topology == null) {
            throw new InvalidInputException(start.warning() + ". Choose another with --topology");
        }
        Board board = new Board(world(gridFor(start)));
        start.placedOn(board.world()).forEach((x, y, colour) -> {
            board.set(x, y, Cell.orColour(colour, 1));
            if (board.tileCount() > tileLimit) {
                throw new InvalidInputException("The pattern covers more than " + tileLimit + " tiles of 64x64 cells");
            }
        });
        return new Start(board, start.caption());
    }

    /** A pattern that is too large for the usual board gets a plane. */
    private World gridFor(Pattern<?> start) {
        World grid = requireNonNullElse(start.grid(), USUAL);
        boolean fits = start.width() <= grid.width() && start.height() <= grid.height();
        boolean unbounded = !fits && width == null && height == null && topology == null;
        return new World(unbounded ? Topology.PLANE : grid.topology(), grid.width(), grid.height(), start.rule());
    }

    private World world(World fallback) {
        if (topology == Topology.PLANE && (width != null || height != null)) {
            throw new InvalidInputException("A plane has no --width or --height");
        }
        return new World(
                requireNonNullElse(topology, fallback.topology()),
                requireNonNullElse(width, fallback.width()),
                requireNonNullElse(height, fallback.height()),
                rule == null ? fallback.rule() : Rule.parse(rule));
    }

    private static Pattern<?> find(String name, int tileLimit) {
        if (new File(name).exists() && !new File(name).isDirectory()) {
            return PatternFile.read(name, InputStream.nullInputStream(), ReadLimits.forRooms(tileLimit));
        }
        Catalogue.Entry entry = Catalogue.find(name)
                .orElseThrow(() -> new InvalidInputException(InvalidInputException.quote(name)
                        + " is neither a file nor in the catalogue, which the key p lists during play"));
        Placement centred = new Placement.At(-(entry.width() / 2), -(entry.height() / 2));
        return new Pattern<>(
                new Caption(entry.name(), entry.discoverer(), List.of()),
                Rule.LIFE,
                entry.cells(),
                entry.width(),
                entry.height(),
                Notation.TWO_STATE,
                null,
                null,
                null,
                centred);
    }
}
