package petri;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import petri.cli.Petri;
import petri.server.WarmUp;

/** Starts Java quickly on the tests' classes. Loading the libraries is much of a start, so they come from an archive. */
public final class ChildJava {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private ChildJava() {}

    /** The trial run, which loads the classes that a server uses. */
    public static void main(String[] arguments) {
        WarmUp.run("trial");
        Petri.main(new String[] {"--help"});
    }

    /** The start of a command line, to which come further options and a class. */
    static List<String> command() {
        return Archived.COMMAND;
    }

    /** Made at its first use, so that the trial run does not make it again. */
    private static final class Archived {
        static final List<String> COMMAND = make();

        private static List<String> make() {
            // Java archives only from jars, and only from those that precede every folder.
            String jars = classPath(true);
            String all = jars + File.pathSeparator + classPath(false);
            String list = scratchFile();
            String archive = "-XX:SharedArchiveFile=" + scratchFile();
            Programs.run(quick("-XX:DumpLoadedClassList=" + list, "-cp", all, ChildJava.class.getName()));
            Programs.run(quick("-Xshare:dump", "-XX:SharedClassListFile=" + list, archive, "-cp", jars));
            return quick(archive, "-cp", all);
        }

        private static List<String> quick(String... arguments) {
            return Stream.concat(
                            Stream.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xlog:cds*=off"),
                            Stream.of(arguments))
                    .toList();
        }

        private static String classPath(boolean jars) {
            return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                    .filter(entry -> entry.endsWith(".jar") == jars)
                    .collect(joining(File.pathSeparator));
        }

        private static String scratchFile() {
            try {
                File file = Files.createTempFile("petri-classes", "").toFile();
                file.deleteOnExit();
                return file.getPath();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
