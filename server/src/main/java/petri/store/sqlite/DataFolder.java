package petri.store.sqlite;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;
import petri.error.InvalidInputException;
import petri.error.StorageException;
import petri.runtime.Closers;
import petri.store.Database;
import petri.store.Migrations;
import petri.store.SqlFailures;

/** A folder with one SQLite database, which one server at a time may hold. */
public record DataFolder(Path path) {
    private static final String DATABASE = "petri.db";
    private static final String LOCK = "petri.lock";
    private static final String RESERVE = "petri.reserve";
    private static final int SMALLEST_PAGE_BYTES = 512;
    private static final int READERS = 4;
    private static final int BUSY_MILLIS = 10_000;

    /** A new folder that only this user can read. The caller erases it. */
    public static DataFolder temporary(String prefix) throws IOException {
        return new DataFolder(Files.createTempDirectory(prefix));
    }

    /** Where this system keeps a user's application data. */
    public static Path usual() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        Path home = Path.of(System.getProperty("user.home"));
        if (system.startsWith("mac")) {
            return home.resolve("Library/Application Support/petri");
        }
        String base = System.getenv(system.startsWith("windows") ? "LOCALAPPDATA" : "XDG_DATA_HOME");
        return (base == null || base.isEmpty() ? home.resolve(".local/share") : Path.of(base)).resolve("petri");
    }

    public Database open() {
        return open(SqliteWriter::startShrinking);
    }

    private Database open(Consumer<SqliteWriter> prepare) {
        SqliteLibrary.load();
        FileChannel lock = lock();
        Closers closers = new Closers();
        closers.add(() -> release(lock));
        try {
            requireNotCutOff();
            SQLiteConfig config = config();
            config.setJournalMode(SQLiteConfig.JournalMode.WAL);
            config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
            config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
            config.enforceForeignKeys(true);
            SQLiteDataSource source = source(config);
            migrate(source);
            HikariDataSource writing = pool(source, 1);
            closers.add(writing::close);
            HikariDataSource reading = pool(source, READERS);
            closers.add(reading::close);
            SqliteWriter writer = new SqliteWriter(
                    Jdbi.create(writing),
                    path.resolve(DATABASE),
                    new DiskReserve(path, RESERVE),
                    Duration.ofMillis(BUSY_MILLIS));
            closers.add(writer::close);
            prepare.accept(writer);
            return new Database(Jdbi.create(reading), writer, closers::close);
        } catch (RuntimeException e) {
            closers.close();
            throw e instanceof StorageException
                    ? new InvalidInputException("Cannot open " + path.resolve(DATABASE) + ": " + e.getMessage())
                    : e;
        }
    }

    private void migrate(SQLiteDataSource source) {
        try {
            SqlFailures.translating(() -> Jdbi.create(source).inTransaction(handle -> {
                Migrations.apply(handle, "The data folder " + path);
                return true;
            }));
        } catch (StorageException e) {
            // A first start that fails must not leave a file that the next would refuse.
            if (isCutOff()) {
                path.resolve(DATABASE).toFile().delete();
            }
            throw e;
        }
    }

    /** Opens a scratch copy, because even reading makes SQLite change the files that a crash has left. */
    public Database openCopy() {
        requireData();
        try (FileChannel lock = Files.exists(path.resolve(LOCK)) ? FileChannel.open(path.resolve(LOCK)) : null) {
            if (lock != null && !tryLock(lock, true)) {
                throw new InvalidInputException("A Petri server is using the data folder " + path + "; stop it first");
            }
            DataFolder scratch = temporary("petri-copy");
            try {
                for (String name : List.of(DATABASE, DATABASE + "-wal")) {
                    if (Files.exists(path.resolve(name))) {
                        try (InputStream in = Files.newInputStream(path.resolve(name))) {
                            Files.copy(in, scratch.path.resolve(name));
                        }
                    }
                }
                return scratch.open(writer -> {}).afterClosing(scratch::erase);
            } catch (IOException | RuntimeException e) {
                scratch.erase();
                throw e;
            }
        } catch (IOException e) {
            throw new InvalidInputException("Cannot copy the data folder " + path + ": " + e);
        }
    }

    /** Writes a consistent copy of the database to a new file, also while a server holds the folder. */
    public void backUpTo(Path file) {
        requireData();
        if (Files.exists(file)) {
            throw new InvalidInputException(file + " exists already; a backup never overwrites");
        }
        try {
            // The copy gets its name only when it is whole and on the disk.
            Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), ".petri-backup", null);
            try {
                SqlFailures.translating(() -> Jdbi.create(source(config()))
                        .withHandle(handle -> handle.execute("VACUUM INTO ?", partial.toString())));
                try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
                Files.move(partial, file);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new InvalidInputException("Cannot write " + file + ": " + e);
        }
    }

    private void requireData() {
        if (!Files.isRegularFile(path.resolve(DATABASE))) {
            throw new InvalidInputException("There is no Petri data in " + path);
        }
        requireNotCutOff();
        SqliteLibrary.load();
    }

    /** SQLite would take such a file for a new database, and delete the log beside it. */
    private void requireNotCutOff() {
        if (isCutOff()) {
            throw new InvalidInputException(path.resolve(DATABASE) + " is damaged: it has been cut to "
                    + path.resolve(DATABASE).toFile().length()
                    + " bytes; restore a backup, or delete the file to start with no rooms");
        }
    }

    private boolean isCutOff() {
        File file = path.resolve(DATABASE).toFile();
        return file.isFile() && file.length() < SMALLEST_PAGE_BYTES;
    }

    /** Deletes the folder, with its rooms. */
    public void erase() {
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
            Files.delete(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private FileChannel lock() {
        try {
            Files.createDirectories(path);
            FileChannel channel =
                    FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock(channel, false)) {
                channel.close();
                throw new InvalidInputException("Another Petri server is using the data folder " + path
                        + "; stop it, or give another with --data");
            }
            return channel;
        } catch (IOException e) {
            throw new InvalidInputException("Cannot use " + path + " as the data folder: " + e);
        }
    }

    private static boolean tryLock(FileChannel channel, boolean shared) throws IOException {
        try {
            return channel.tryLock(0, Long.MAX_VALUE, shared) != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }

    private static void release(FileChannel lock) {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static SQLiteConfig config() {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setGetGeneratedKeys(false);
        return config;
    }

    private SQLiteDataSource source(SQLiteConfig config) {
        return new SqliteSource(path.resolve(DATABASE), config);
    }

    private static HikariDataSource pool(SQLiteDataSource source, int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(size);
        config.setMaxLifetime(0);
        config.setConnectionTimeout(BUSY_MILLIS);
        config.setExceptionOverride(new EvictOnAnyFailure());
        return new HikariDataSource(config);
    }
}
