package petri;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Runs the system's programs for tests. */
public final class Programs {
    private Programs() {}

    /** Skips the test unless these programs are installed. Where no test may be skipped, as in CI, it fails it. */
    public static void require(String... programs) {
        for (String program : programs) {
            boolean installed = new File(program).isAbsolute()
                    || Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                            .anyMatch(folder -> new File(folder, program).canExecute());
            requireThat(installed, program + " is not installed");
        }
    }

    /** The same for anything else that only some machines have. */
    public static void requireThat(boolean present, String lack) {
        if (present) {
            return;
        }
        assertThat(System.getenv("PETRI_NO_SKIPS")).withFailMessage(lack).isNullOrEmpty();
        noteSkip(lack);
        Assumptions.abort(lack);
    }

    /** Adds a line to the list that {@code scripts/test} prints at its end. */
    private static void noteSkip(String lack) {
        String list = System.getenv("PETRI_SKIPPED");
        if (list == null) {
            return;
        }
        String test = StackWalker.getInstance()
                .walk(frames -> frames.map(StackWalker.StackFrame::getClassName)
                        .filter(name -> name.matches("petri\\..*Test"))
                        .findFirst())
                .orElse("a test");
        try {
            Files.writeString(Path.of(list), "all or part of " + test + ": " + lack + "\n", StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a program to its end, and fails with its output unless it succeeds. */
    public static void run(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .directory(new File("/"))
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(Api.soon(process.onExit()).exitValue())
                    .as("%s: %s", command, output)
                    .isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A loopback port below those that the system hands out, so that it stays free while its server restarts. */
    public static int freePort() {
        return new Random()
                .ints(100, 10_000, 30_000)
                .filter(Programs::isFree)
                .findFirst()
                .orElseThrow();
    }

    private static boolean isFree(int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException e) {
            return false;
        }
    }
}
