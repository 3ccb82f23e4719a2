package petri.store.sqlite;

import java.io.File;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;

/** Opens connections to a SQLite file, with the steps that its driver has no setting for. */
final class SqliteSource extends SQLiteDataSource {
    private final Path file;

    SqliteSource(Path file, SQLiteConfig config) {
        super(config);
        this.file = file;
        setUrl("jdbc:sqlite:" + file.toAbsolutePath().toUri());
    }

    @Override
    public SQLiteConnection getConnection(@Nullable String user, @Nullable String password) throws SQLException {
        // SQLite gives these the mode of a read-only file, and they would keep it after that file is mended.
        for (String suffix : List.of("-wal", "-shm")) {
            new File(file + suffix).setWritable(true);
        }
        SQLiteConnection connection = super.getConnection(user, password);
        try (Statement statement = connection.createStatement()) {
            // On macOS a plain sync leaves the data in the drive's cache. The driver's enableFullSync misspells this.
            statement.execute("PRAGMA fullfsync = ON");
            // Blanks a deleted row, such as a pupil's, in a page that is written anyway. Whole free pages go by
            // shrinking.
            statement.execute("PRAGMA secure_delete = FAST");
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }
}
