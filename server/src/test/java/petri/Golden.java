package petri;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that both the Java and the TypeScript tests read. {@code -Dpetri.golden=write} writes them anew. */
public final class Golden {
    private Golden() {}

    public static void assertMatches(String name, String content) throws IOException {
        assertMatches(Path.of("src/test/resources/golden", name), content);
    }

    public static void assertMatches(Path file, String content) throws IOException {
        if ("write".equals(System.getProperty("petri.golden"))) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, content);
        }
        assertThat(content).as("%s, which -Dpetri.golden=write renews", file).isEqualTo(Files.readString(file));
    }
}
