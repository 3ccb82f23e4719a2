package petri.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import petri.Api;
import petri.runtime.Threads;

/** A process under measurement. */
final class Program implements AutoCloseable {
    /** The JVM repeats its options, and bgolly the name of its output. */
    private static final String IGNORED_ERROR_LINES = "NOTE: Picked up.*|\\(->.*";

    private final Process process;
    private final BufferedReader out;

    Program(ProcessBuilder builder) throws IOException {
        process = builder.start();
        Threads.named("stderr").newThread(this::copyErrors).start();
        out = process.inputReader();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
    }

    /** Runs a command to its end, and returns what it printed. */
    static String output(String... command) throws IOException {
        Program program = new Program(new ProcessBuilder(command));
        String printed = new String(program.process.getInputStream().readAllBytes(), UTF_8);
        assertThat(program.process.onExit().join().exitValue())
                .as("%s: %s", List.of(command), printed)
                .isZero();
        return printed;
    }

    /** Reads the process's output up to the next URL, and returns that. */
    URI nextAddress() throws IOException {
        for (String line = out.readLine(); line != null; line = out.readLine()) {
            if (line.contains("://")) {
                return URI.create(line.replaceFirst(".*?(\\w+://\\S+).*", "$1"));
            }
        }
        throw new IOException("The server ended without printing its address");
    }

    void writeLine(String line) throws IOException {
        process.outputWriter().append(line).append('\n').flush();
    }

    long pid() {
        return process.pid();
    }

    /** User and system time of all its threads. */
    long cpuNanos() {
        return process.info().totalCpuDuration().orElseThrow().toNanos();
    }

    @Override
    public void close() {
        process.destroy();
        Api.soon(process.onExit());
    }

    private void copyErrors() {
        try {
            process.errorReader()
                    .lines()
                    .filter(line -> !line.matches(IGNORED_ERROR_LINES))
                    .forEach(System.err::println);
        } catch (UncheckedIOException closed) {
            // Ending a process closes its streams.
        }
    }
}
