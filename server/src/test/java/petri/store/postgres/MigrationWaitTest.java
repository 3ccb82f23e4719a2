package petri.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import petri.Api;
import petri.FullOnly;
import petri.TestPostgres;
import petri.store.Database;
import petri.store.ServiceUrl;

class MigrationWaitTest {
    @Test
    @FullOnly
    void aNodeWaitsForAnothersMigrationThatOutlastsTheLimitOnAnAnswer() throws InterruptedException {
        String url = TestPostgres.shared().newDatabase();
        CompletableFuture<Database> opened;
        try (Handle migrating = TestPostgres.connect(url).open()) {
            migrating.execute("SELECT pg_advisory_lock(?)", Postgres.MIGRATION_LOCK);
            opened = CompletableFuture.supplyAsync(new Postgres(ServiceUrl.postgres(url))::openAsNode);
            Thread.sleep(Duration.ofSeconds(Postgres.ANSWER_SECONDS + 3).toMillis());
            assertThat(opened).isNotDone();
        }
        Api.soon(opened).close();
    }

    @Test
    void aNodeThatWaitsToGetItsLockBackCanStillStop() {
        String url = TestPostgres.shared().newDatabase();
        Database node = new Postgres(ServiceUrl.postgres(url)).openAsNode();
        try (Handle migrating = TestPostgres.connect(url).open()) {
            migrating.execute("SELECT pg_advisory_lock(?)", Postgres.MIGRATION_LOCK);
            String others = " FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
            migrating.execute("SELECT pg_terminate_backend(pid)" + others);
            Api.eventually(() -> assertThat(migrating
                            .select("SELECT query" + others)
                            .mapTo(String.class)
                            .list())
                    .anyMatch(query -> query.contains("pg_try_advisory_xact_lock")));

            assertThat(CompletableFuture.runAsync(node::close)).succeedsWithin(Duration.ofMinutes(1));
        }
    }
}
