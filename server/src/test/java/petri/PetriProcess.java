package petri;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import petri.cli.Petri;
import petri.cli.ServeCommand;

/** The program as a process of its own, run from the classes under test. */
public final class PetriProcess implements AutoCloseable {
    private final Process process;
    private final Path out;
    private final Path err;

    /** Its output is kept in {@code scratch}. */
    public PetriProcess(Path scratch, ProcessBuilder builder) {
        try {
            out = Files.createTempFile(scratch, "out", ".txt");
            err = Files.createTempFile(scratch, "err", ".txt");
            process = builder.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public PetriProcess(Path scratch, String... arguments) {
        this(scratch, new ProcessBuilder(command(arguments)));
    }

    /** The command line that runs {@code petri}, tuned for a quick start. */
    public static List<String> command(String... arguments) {
        return Stream.of(
                        ChildJava.command(),
                        List.of("-Xmx512m", "-D" + ServeCommand.NO_WARM_UP + "=true", Petri.class.getName()),
                        List.of(arguments))
                .flatMap(List::stream)
                .toList();
    }

    /** Waits until the process serves. */
    public Api api() {
        Api.eventually(() -> assertThat(out()).as(err()).containsPattern("http://\\S+\\s"));
        return new Api(out().replaceFirst("(?s).*?(http://\\S+).*", "$1"));
    }

    public String out() {
        return read(out);
    }

    public String err() {
        return read(err);
    }

    public long pid() {
        return process.pid();
    }

    public int exitCode() {
        return Api.soon(process.onExit()).exitValue();
    }

    /** Sends a signal, such as {@code STOP} or {@code CONT}. */
    public void signal(String name) {
        Programs.run(List.of("sh", "-c", "kill -" + name + " " + pid()));
    }

    /** SIGTERM. */
    public void terminate() {
        process.destroy();
    }

    /** SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly();
        exitCode();
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
