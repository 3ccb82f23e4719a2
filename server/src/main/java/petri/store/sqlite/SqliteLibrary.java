package petri.store.sqlite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sqlite.SQLiteJDBCLoader;
import petri.error.InvalidInputException;
import petri.limits.Limits;

/** Loads SQLite's native code, which its driver unpacks into a temporary folder. */
final class SqliteLibrary {
    private static final String FOLDER_PROPERTY = "org.sqlite.tmpdir";
    private static final int LIBRARY_BYTES = (int) (2 * Limits.MIB);

    private SqliteLibrary() {}

    static void load() {
        try {
            SQLiteJDBCLoader.initialize();
        } catch (Exception e) {
            throw new InvalidInputException("Cannot load SQLite: " + explain(e));
        }
    }

    /** The driver says that it has no library for this system, whatever went wrong, so its steps are tried again. */
    private static String explain(Exception failure) {
        Path folder = Path.of(System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir")));
        String remedy = "; name another with java -D" + FOLDER_PROPERTY + "=DIR, or in JAVA_TOOL_OPTIONS";
        try {
            Path trial = Files.createTempFile(folder, "petri", null);
            try {
                Files.write(trial, new byte[LIBRARY_BYTES]);
                return trial.toFile().setExecutable(true) && Files.isExecutable(trial)
                        ? String.valueOf(failure.getMessage())
                        : "the temporary folder " + folder + " is mounted noexec" + remedy;
            } finally {
                Files.delete(trial);
            }
        } catch (IOException e) {
            return "the temporary folder " + folder + " cannot be written (" + e + ")" + remedy;
        }
    }
}
