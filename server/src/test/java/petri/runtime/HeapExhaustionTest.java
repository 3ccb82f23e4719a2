package petri.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import petri.Api;
import petri.PetriProcess;
import petri.Script;
import petri.TestServer;
import petri.cli.Petri;
import petri.error.ErrorCode;

/** These processes lack the JVM's own flag, as a plain {@code java -jar} does. */
class HeapExhaustionTest {
    @TempDir
    Path scratch;

    @Test
    void aServerWhoseHeapRunsOutInARoomExits() {
        List<String> command = withSmallHeap("--port", "0", "--data", scratch.toString());
        command.addAll(List.of("--max-board-mib=100000", "--max-plane-tiles=1000000", "--max-command-cells=50000"));
        String oneCellInEachTile = IntStream.range(0, 50_000)
                .mapToObj(i -> "[" + i % 250 * 64 + "," + i / 250 * 64 + "]")
                .collect(Collectors.joining(","));
        try (PetriProcess process = new PetriProcess(scratch, new ProcessBuilder(command));
                Api api = process.api()) {
            api.script(api.create("{'topology':'plane'}")).fire("place", "'cells':[" + oneCellInEachTile + "]");
            assertExits(process);
        }
    }

    @Test
    void aServerWhoseHeapRunsOutInsideTheWebServerExits() {
        List<String> command =
                withSmallHeap("--port", "0", "--data", scratch.toString(), "--max-message-bytes", "100000000");
        try (PetriProcess process = new PetriProcess(scratch, new ProcessBuilder(command));
                Api api = process.api()) {
            Script ada = api.script(api.create("{}"));
            var unused = CompletableFuture.runAsync(() -> ada.send(" ".repeat(40_000_000)));
            assertExits(process);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"thread", "timer", "future", "library"})
    void itExitsWhereverTheErrorEndsUp(String place) {
        List<String> command = withSmallHeap(place);
        command.set(command.indexOf(Petri.class.getName()), Hoarder.class.getName());
        try (PetriProcess process = new PetriProcess(scratch, new ProcessBuilder(command))) {
            assertExits(process);
        }
    }

    @Test
    void aProcessThatOnlyEmbedsAServerLivesOn() {
        try (TestServer server = new TestServer(scratch)) {
            assertThat(Failures.explain(new OutOfMemoryError("Java heap space")).code())
                    .isEqualTo(ErrorCode.RESTARTING);
            server.create("{}");
        }
    }

    private static List<String> withSmallHeap(String... arguments) {
        List<String> command = new ArrayList<>(PetriProcess.command(arguments));
        command.replaceAll(word -> word.startsWith("-Xmx") ? "-Xmx32m" : word);
        return command;
    }

    private static void assertExits(PetriProcess process) {
        assertThat(process.exitCode()).as(process.err()).isEqualTo(3);
        assertThat(process.err()).contains("the heap has run out");
    }

    /** Runs out of heap in the place that its argument names. */
    static final class Hoarder {
        private static Object[] hoard = {};

        public static void main(String[] arguments) throws InterruptedException {
            HeapExhaustion.exitFromNowOn();
            switch (arguments[0]) {
                case "thread" -> new Thread(Hoarder::fill).start();
                case "timer" -> Threads.timer("hoarder").execute(Hoarder::fill);
                case "future" -> Failures.resultOf(CompletableFuture.runAsync(Hoarder::overreach));
                default -> {
                    try {
                        overreach();
                    } catch (OutOfMemoryError e) {
                        LoggerFactory.getLogger("io.javalin.Javalin").warn("Dropped {}", "a request", e);
                    }
                }
            }
            Thread.currentThread().join();
        }

        private static void fill() {
            while (hoard != null) {
                hoard = new Object[] {hoard, new byte[1000]};
            }
        }

        private static void overreach() {
            hoard = new Object[100_000_000];
        }
    }
}
