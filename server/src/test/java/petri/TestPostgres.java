package petri;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import petri.store.ServiceUrl;

/** A private PostgreSQL, which the tests of one run share and which stops when they end. */
public final class TestPostgres {
    public static final String PASSWORD = "open-sesame";

    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static @Nullable TestPostgres shared;

    private final int port = Programs.freePort();
    private final AtomicInteger databases = new AtomicInteger();
    private final Path home;
    private boolean running;

    private TestPostgres() throws IOException {
        Programs.require(locate("initdb"), locate("pg_ctl"), locate("postgres"));
        home = Files.createTempDirectory("petri-postgres");
        Path passwordFile = Files.writeString(home.resolve("password"), PASSWORD);
        if (ROOT) {
            Programs.run(List.of("chown", "-R", "postgres", home.toString()));
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stop();
            Programs.run(List.of("rm", "-r", home.toString()));
        }));
        run(
                "initdb",
                "--username=petri",
                "--auth=password",
                "--pwfile=" + passwordFile,
                "--encoding=UTF8",
                "--no-locale",
                "--no-sync");
        start();
    }

    public static synchronized TestPostgres shared() {
        try {
            shared = shared == null ? new TestPostgres() : shared;
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The URL of a new, empty database. */
    public String newDatabase() {
        String name = "test" + databases.incrementAndGet();
        Jdbi.create("jdbc:postgresql://127.0.0.1:" + port + "/postgres", "petri", PASSWORD)
                .useHandle(handle -> handle.execute("CREATE DATABASE " + name));
        return "postgres://petri:" + PASSWORD + "@127.0.0.1:" + port + "/" + name;
    }

    /** Connects past Petri, to a database that {@link #newDatabase} has made. */
    public static Jdbi connect(String url) {
        ServiceUrl service = ServiceUrl.postgres(url);
        return Jdbi.create("jdbc:postgresql://127.0.0.1:" + service.port() + service.path(), "petri", PASSWORD);
    }

    public ProcessHandle process() throws IOException {
        return ProcessHandle.of(Long.parseLong(
                        Files.readAllLines(home.resolve("data/postmaster.pid")).get(0)))
                .orElseThrow();
    }

    public synchronized void start() {
        if (!running) {
            run(
                    "pg_ctl",
                    "start",
                    "--log=" + home.resolve("log"),
                    "--options=-p " + port + " -c listen_addresses=127.0.0.1 -c unix_socket_directories=''");
            running = true;
        }
    }

    /** Stops it as a crash would. */
    public synchronized void stop() {
        if (running) {
            run("pg_ctl", "stop", "--mode=immediate");
            running = false;
        }
    }

    private void run(String program, String... arguments) {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(
                ROOT ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups") : List.of());
        command.addAll(List.of(locate(program), "--pgdata=" + home.resolve("data")));
        command.addAll(List.of(arguments));
        Programs.run(command);
    }

    /** Debian keeps the server's programs off the path. */
    private static String locate(String program) {
        return Stream.of(requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]))
                .map(version -> new File(version, "bin/" + program))
                .filter(File::canExecute)
                .map(File::getPath)
                .max(Comparator.naturalOrder())
                .orElse(program);
    }
}
