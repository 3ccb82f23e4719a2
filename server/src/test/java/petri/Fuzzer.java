package petri;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.Jazzer;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Fuzzes a target with Jazzer, in a JVM of its own with a 256 MB heap. The run is seeded and counted, not timed, so a
 * busy machine tries the same inputs.
 *
 * <p>A target is a public class with {@code public static void fuzzerTestOneInput(byte[])}, and whatever that throws is
 * a finding. The input that caused one is kept in {@code target/fuzz}.
 */
public final class Fuzzer {
    private static final int FULL_FACTOR = 100;
    private static final int MAX_INPUT_BYTES = 1024;
    private static final int SECONDS_FOR_ONE_INPUT = 30;
    private static final int REPORTED_CHARACTERS = 4000;

    private Fuzzer() {}

    /**
     * Tries {@code runs} inputs grown from the samples, or a hundred times as many under {@code scripts/test --full}.
     *
     * @param guide the package whose coverage guides the search, such as {@code petri.pattern}
     */
    public static void run(Class<?> target, String guide, List<byte[]> samples, int runs)
            throws IOException, InterruptedException {
        Path findings = Files.createDirectories(Path.of("target", "fuzz"));
        Path folder = Files.createTempDirectory(findings, target.getSimpleName());
        Path corpus = Files.createDirectory(folder.resolve("corpus"));
        for (int i = 0; i < samples.size(); i++) {
            Files.write(corpus.resolve("sample-" + i), samples.get(i));
        }
        int total = Seeds.FULL ? FULL_FACTOR * runs : runs;
        Path log = folder.resolve("jazzer.log");
        Process jazzer = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=" + (Seeds.FULL ? 4 : 1),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Jazzer.class.getName(),
                        "--target_class=" + target.getName(),
                        "--instrumentation_includes=" + guide + ".**",
                        "--custom_hook_includes=" + guide + ".**",
                        "--reproducer_path=" + folder,
                        "-artifact_prefix=" + folder + File.separator,
                        "-seed=" + (1 + Long.getLong("petri.seed", 0)),
                        "-runs=" + total,
                        "-max_len=" + MAX_INPUT_BYTES,
                        "-timeout=" + SECONDS_FOR_ONE_INPUT,
                        "-reload=0",
                        corpus.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            int status = jazzer.waitFor();
            String output = new String(Files.readAllBytes(log), UTF_8);
            String ending = output.substring(Math.max(0, output.length() - REPORTED_CHARACTERS));
            assertThat(status)
                    .as("Jazzer's exit status; see %s%n%s", log, ending)
                    .isZero();
            assertThat(ending).containsPattern("Done \\d+ runs");
        } finally {
            jazzer.destroyForcibly();
        }
    }
}
