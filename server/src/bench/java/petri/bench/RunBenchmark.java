package petri.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import petri.life.Board;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Caption;
import petri.pattern.write.RleWriter;

/** {@code petri run} beside the better algorithm of Golly's {@code bgolly}, each from its start to its result. */
public final class RunBenchmark {
    /** Where Debian's package has Golly's patterns. */
    private static final Path GOLLY =
            Path.of(System.getenv().getOrDefault("GOLLY_PATTERNS", "/usr/share/golly/Patterns"));

    /** More than any of these works needs, so that {@code bgolly} never has to collect. */
    private static final String GOLLY_MEGABYTES = "2000";

    /** A program is run only once if the further runs for a median would take longer than this. */
    private static final double PATIENCE_MILLIS = 9000;

    private static final int TORUS_SIDE = 1024;

    private record Work(String name, Path file, long generations, String algorithm) {}

    private record Timed(double millis, String output) {}

    private final Path scratch;

    private RunBenchmark(Path scratch) {
        this.scratch = scratch;
    }

    public static void main(String[] args) throws IOException {
        try (TempFolder scratch = new TempFolder()) {
            RunBenchmark benchmark = new RunBenchmark(scratch.path());
            benchmark.onThePlane();
            benchmark.onTori();
        }
    }

    private void onThePlane() throws IOException {
        Report.title("Run: long works on the plane, start-up included");
        List<Work> works = List.of(
                new Work("2048x2048 soup", soup(World.plane(Rule.LIFE), 2048), 100_000, "QuickLife"),
                golly("Life/Miscellaneous/twinprimes.rle", 20),
                golly("HashLife/metacatacryst.mc", 30),
                golly("HashLife/gotts-dots.mc", 32),
                golly("HashLife/unlimited-novelty.mc", 17),
                golly("HashLife/linear-propagator-p237228340.mc.gz", 22),
                golly("HashLife/metapixel-p216-gun.mc.gz", 20));
        List<Double> ratios = new ArrayList<>();
        for (Work work : works) {
            Timed petri = petri(work, "--population");
            // With the whole distance as its step, it counts only at the start and at the end.
            Timed bgolly = bgolly(work, "-i", String.valueOf(work.generations()));
            String population = petri.output().strip();
            assertThat(bgolly.output().strip().replace(",", "")).endsWith(work.generations() + ": " + population);
            ratios.add(ratio(work, petri, bgolly, population + " cells in both"));
        }
        double meanLog = ratios.stream().mapToDouble(Math::log).average().orElseThrow();
        Report.atLeast("Geometric mean, times as fast as bgolly", Math.exp(meanLog), 1.2);
        Report.atLeast("The least", Collections.min(ratios), 0.7);
    }

    private void onTori() throws IOException {
        Report.title("Run: 1024x1024 soups on a torus, start-up and RLE output included");
        Report.atLeast("Life, times as fast as bgolly", onTorus("B3/S23", 10_000, "QuickLife"), 15);
        Report.atLeast("Non-totalistic", onTorus("B3/S2-i34q", 3000, "QuickLife"), 2);
        Report.atLeast("Generations", onTorus("345/2/4", 300, "Generations"), 2);
    }

    private double onTorus(String rule, int generations, String algorithm) throws IOException {
        World world = new World(Topology.TORUS, TORUS_SIDE, TORUS_SIDE, Rule.parse(rule));
        Work work = new Work(rule, soup(world, TORUS_SIDE), generations, algorithm);
        Path theirs = scratch.resolve("bgolly.rle");
        Timed petri = petri(work);
        Timed bgolly = bgolly(work, "-q", "-q", "-o", theirs.toString());
        assertThat(cellsOf(petri.output()).equals(cellsOf(Files.readString(theirs))))
                .as("both give the same cells")
                .isTrue();
        return ratio(work, petri, bgolly, "the same cells");
    }

    private static Work golly(String file, int exponent) {
        Path path = GOLLY.resolve(file);
        return new Work(path.getFileName().toString(), path, 1L << exponent, "HashLife");
    }

    private Path soup(World world, int side) throws IOException {
        Board board = new Board(world);
        Soups.sprinkle(world, new Rect(0, 0, side, side), 1, new Random(1), board::set);
        Path file = scratch.resolve("soup.rle");
        try (Writer out = Files.newBufferedWriter(file)) {
            RleWriter.write(board, Caption.NONE, null, false, out);
        }
        return file;
    }

    private static Timed petri(Work work, String... flags) throws IOException {
        return time(work, flags, MeasuredServer.LAUNCHER, "run", "--generations", String.valueOf(work.generations()));
    }

    private static Timed bgolly(Work work, String... flags) throws IOException {
        String generations = String.valueOf(work.generations());
        return time(work, flags, "bgolly", "-a", work.algorithm(), "-M", GOLLY_MEGABYTES, "-m", generations);
    }

    private static Timed time(Work work, String[] flags, String... program) throws IOException {
        String[] command = Stream.of(program, flags, new String[] {work.file().toString()})
                .flatMap(Stream::of)
                .toArray(String[]::new);
        List<Double> millis = new ArrayList<>();
        List<String> outputs = new ArrayList<>();
        do {
            millis.add(Timing.millisOf(() -> outputs.add(Program.output(command))));
        } while (millis.size() < Timing.RUNS && millis.get(0) * (Timing.RUNS - 1) < PATIENCE_MILLIS);
        return new Timed(Timing.median(millis), outputs.get(0));
    }

    private static double ratio(Work work, Timed petri, Timed bgolly, String agreement) {
        double ratio = bgolly.millis() / petri.millis();
        Report.line(
                "%s to %,d: Petri %.0f ms, %s %.0f ms, %.2f times; %s",
                work.name(), work.generations(), petri.millis(), work.algorithm(), bgolly.millis(), ratio, agreement);
        return ratio;
    }

    /** RLE without its comments, header and line ends. */
    private static String cellsOf(String rle) {
        return rle.lines().filter(line -> !line.matches("[#x].*")).collect(Collectors.joining());
    }
}
