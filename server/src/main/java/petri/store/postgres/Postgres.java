package petri.store.postgres;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.InvalidInputException;
import petri.error.StorageException;
import petri.store.Database;
import petri.store.Migrations;
import petri.store.ServiceUrl;
import petri.store.SqlFailures;

/** A PostgreSQL database, which either one server holds alone or the nodes of a cluster share. */
public final class Postgres {
    private static final Logger LOG = LoggerFactory.getLogger(Postgres.class);

    /** The keys of the advisory locks. The first spells "petri". */
    private static final long USE_LOCK = 0x7065747269L;

    static final long MIGRATION_LOCK = USE_LOCK + 1;
    private static final long ALONE_LOCK = USE_LOCK + 2;
    private static final int READERS = 6;
    private static final int WRITERS = 3;
    private static final int LEASE_CONNECTIONS = 3;
    private static final int CONNECT_SECONDS = 5;
    private static final int POOL_WAIT_SECONDS = 3;
    static final int ANSWER_SECONDS = 15;
    private static final Duration MIGRATION_WAIT = Duration.ofMinutes(10);
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(50);

    /** Nodes that start together also wait for each other, but only briefly. */
    private static final long SILENT_TRIES = Duration.ofSeconds(2).dividedBy(BETWEEN_TRIES);

    /** A node's name has its format, so that the database can refuse a lease to a node of another. */
    private static final String NAME_PREFIX = "petri-" + Migrations.FORMAT + "-";

    /** A frozen or vanished server must lose its locks, and an ack must mean that the commit is on the disk. */
    private static final String SESSION = """
            SET idle_in_transaction_session_timeout = '10s';
            SET tcp_keepalives_idle = 10;
            SET tcp_keepalives_interval = 5;
            SET tcp_keepalives_count = 3;
            SET default_transaction_isolation = 'read committed';
            SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'""";

    private final ServiceUrl url;
    private final String clientName = NAME_PREFIX + UUID.randomUUID();
    private final PGSimpleDataSource source = new PGSimpleDataSource();

    public Postgres(ServiceUrl url) {
        this.url = url;
        // The driver's own log quotes URLs, and Petri reports its failures anyway.
        source.getParentLogger().setLevel(java.util.logging.Level.OFF);
        try {
            source.setUrl("jdbc:postgresql://" + url.host() + ":" + url.port()
                    + (url.path().isEmpty() ? "/" : url.path())
                    + (url.query() == null ? "" : "?" + url.query()));
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("--database has a port, a name or a parameter that is not valid");
        }
        Optional.ofNullable(url.user()).ifPresent(source::setUser);
        Optional.ofNullable(url.password()).ifPresent(source::setPassword);
        source.setApplicationName(clientName);
        source.setConnectTimeout(CONNECT_SECONDS);
        source.setSocketTimeout(ANSWER_SECONDS);
        source.setTcpKeepAlive(true);
        // Otherwise a failed statement is quoted with its values, which may be a secret plan.
        source.setLogServerErrorDetail(false);
    }

    public Database openAlone() {
        return open(
                "pg_try_advisory_lock",
                "Another Petri server is using " + url + "; stop it, or give every server the same --redis");
    }

    public Database openAsNode() {
        return open(
                "pg_try_advisory_lock_shared", "A Petri server without --redis is using " + url + "; stop it first");
    }

    /** They have connections of their own, so that no queue of reads delays a renewal. */
    public Leases leases(Duration length) {
        HikariDataSource pool = pool(LEASE_CONNECTIONS);
        Jdbi connections = Jdbi.create(pool);
        return new Leases(new Database(connections, writer(connections, () -> {}), pool::close), clientName, length);
    }

    private Database open(String lockFunction, String conflict) {
        try {
            PostgresLock lock = new PostgresLock(() -> SqlFailures.translating(() -> takeLock(lockFunction, conflict)));
            HikariDataSource readers = pool(READERS);
            HikariDataSource writers = pool(WRITERS);
            return new Database(Jdbi.create(readers), writer(Jdbi.create(writers), lock::requireHeld), () -> {
                readers.close();
                writers.close();
                lock.close();
            });
        } catch (StorageException e) {
            throw new InvalidInputException("Cannot use " + url + ": " + e.getMessage());
        }
    }

    /** It checks the format each time, because another release may have had the database meanwhile. */
    private Handle takeLock(String lockFunction, String conflict) {
        Handle holder = Jdbi.open(source);
        try {
            holder.createScript(SESSION).executeAsSeparateStatements();
            if (!tryLock(holder, lockFunction, USE_LOCK)) {
                throw new InvalidInputException(conflict);
            }
            holder.useTransaction(this::migrate);
            return holder;
        } catch (RuntimeException e) {
            PostgresLock.release(holder);
            throw e;
        }
    }

    private static boolean tryLock(Handle handle, String lockFunction, long key) {
        return handle.select("SELECT " + lockFunction + "(?)", key)
                .mapTo(Boolean.class)
                .one();
    }

    private static Database.Writer writer(Jdbi connections, Runnable precondition) {
        return new Database.Writer() {
            @Override
            public <T> T write(HandleCallback<T, RuntimeException> transaction) {
                precondition.run();
                return SqlFailures.translating(() -> connections.inTransaction(transaction));
            }

            @Override
            public void excludeOthers(Handle handle) {
                handle.execute("SELECT pg_advisory_xact_lock(?)", ALONE_LOCK);
            }
        };
    }

    private void migrate(Handle handle) {
        awaitTurnToMigrate(handle);
        Migrations.run(handle, "leases");
        if (Migrations.apply(handle, "The database " + url) < Migrations.FORMAT) {
            shutOutOlderNodes(handle);
        }
    }

    /** Another node's migration may take longer than any one answer may, so this asks again and again. */
    private void awaitTurnToMigrate(Handle handle) {
        long deadline = System.nanoTime() + MIGRATION_WAIT.toNanos();
        for (int tries = 1; !tryLock(handle, "pg_try_advisory_xact_lock", MIGRATION_LOCK); tries++) {
            if (tries == SILENT_TRIES) {
                LOG.info("Waiting for another server, which is migrating {}", url);
            }
            if (System.nanoTime() > deadline || Thread.currentThread().isInterrupted()) {
                throw new InvalidInputException(
                        "Another server is still migrating " + url + "; start this one when that is ready");
            }
            LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
        }
    }

    /**
     * An older node would take this release's records for damage. One that runs stops the migration, which is rolled
     * back. One that is frozen or cut off has checked the format already, so it must get no lease when it returns.
     */
    private void shutOutOlderNodes(Handle handle) {
        if (handle.select("SELECT EXISTS (SELECT FROM nodes WHERE expires_at > now())")
                .mapTo(Boolean.class)
                .one()) {
            throw new InvalidInputException(
                    "Nodes of an older release are using " + url + "; stop them all, and then upgrade");
        }
        handle.execute("DELETE FROM nodes");
        handle.execute("ALTER TABLE nodes DROP CONSTRAINT IF EXISTS node_is_of_this_release");
        handle.execute(
                "ALTER TABLE nodes ADD CONSTRAINT node_is_of_this_release CHECK (id LIKE '" + NAME_PREFIX + "%')");
    }

    private HikariDataSource pool(int size) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(size);
        config.setMinimumIdle(1);
        config.setConnectionInitSql(SESSION);
        config.setConnectionTimeout(TimeUnit.SECONDS.toMillis(POOL_WAIT_SECONDS));
        config.setValidationTimeout(TimeUnit.SECONDS.toMillis(2));
        config.setInitializationFailTimeout(-1);
        return new HikariDataSource(config);
    }
}
