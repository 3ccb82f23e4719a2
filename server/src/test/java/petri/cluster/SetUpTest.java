package petri.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.PetriProcess;
import petri.TestPostgres;
import petri.TestRedis;
import petri.TestServer;
import petri.error.InvalidInputException;

/** A node that cannot start says why, and shows no password. */
class SetUpTest {
    @TempDir
    Path scratch;

    @Test
    void aWrongPasswordOrAMissingPartIsNamed() {
        String database = TestPostgres.shared().newDatabase();
        try (TestRedis redis = new TestRedis()) {
            assertRefused("--redis needs --database", "--redis", redis.url());
            assertRefused(
                    "password authentication failed", "--database", database.replace(TestPostgres.PASSWORD, "secret"));
            assertRefused(
                    "WRONGPASS", "--database", database, "--redis", redis.url().replace(TestRedis.PASSWORD, "secret"));
            redis.close();
            assertRefused("Cannot use redis://127.0.0.1", "--database", database, "--redis", redis.url());
        }
    }

    @Test
    void aNodeThatMayNotPublishDoesNotStart() {
        try (TestRedis redis = new TestRedis()) {
            redis.setAcl("-publish");
            assertRefused("NOPERM", "--database", TestPostgres.shared().newDatabase(), "--redis", redis.url());
        }
    }

    @Test
    void aNodeIsUnreadyForAsLongAsItMayNotPublish() {
        try (TestCluster cluster = new TestCluster(scratch)) {
            TestServer node = cluster.node();
            cluster.redis.setAcl("-publish");
            Api.eventually(() -> assertThat(node.get("/readyz").body()).contains("503", "Redis refuses"));
            cluster.redis.setAcl("+publish");
            Api.eventually(() -> assertThat(node.get("/readyz").status()).isEqualTo(200));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "--databse=postgres://petri:secret@127.0.0.1/life?password=secret"})
    void neitherHelpNorAMistypedFlagShowsAPassword(String flag) {
        ProcessBuilder builder = new ProcessBuilder(PetriProcess.command("serve", flag));
        builder.environment().put("PETRI_DATABASE", "postgres://petri:secret@127.0.0.1/life");
        builder.environment().put("PETRI_REDIS", "redis://:secret@127.0.0.1");
        try (PetriProcess process = new PetriProcess(scratch, builder)) {
            process.exitCode();
            assertThat(process.out() + process.err()).contains("--datab").doesNotContain("secret");
        }
    }

    private void assertRefused(String cause, String... flags) {
        assertThatThrownBy(() -> new TestServer(scratch, flags).close())
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("secret")
                .hasMessageNotContaining(TestPostgres.PASSWORD)
                .hasMessageNotContaining(TestRedis.PASSWORD);
    }
}
