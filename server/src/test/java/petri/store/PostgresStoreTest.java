package petri.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import petri.Api;
import petri.TestPostgres;
import petri.error.StorageException;
import petri.store.postgres.Leases;
import petri.store.postgres.Postgres;

class PostgresStoreTest extends SqlRoomStoreContract {
    private static final Duration LONG = Duration.ofHours(1);

    private final ServiceUrl url = ServiceUrl.postgres(TestPostgres.shared().newDatabase());
    private final Postgres postgres = new Postgres(url);

    @Override
    Database openDatabase() {
        return postgres.openAsNode();
    }

    @Test
    void aRoomStaysWithItsOwnerUntilItIsReleased() {
        try (Leases first = registered(postgres, LONG);
                Leases second = registered(new Postgres(url), LONG)) {
            assertThat(first.assign("a", first.self())).contains(first.self());
            second.release("a");
            assertThat(second.assign("a", second.self())).contains(first.self());

            first.release("a");
            assertThat(second.assign("a", second.self())).contains(second.self());

            second.resign();
            assertThat(first.ownerOf("a")).isEmpty();
            assertThat(first.liveNodes()).containsExactly(first.self());
        }
    }

    @Test
    void aNodeThatFrozeInsideAWriteLosesItsLeasesAndItsLocks() {
        create("a", SETTINGS);
        try (Leases frozen = registered(postgres, Duration.ZERO);
                Leases heir = registered(new Postgres(url), LONG)) {
            heir.assign("a", frozen.self());
            assertThat(frozen.renew(1))
                    .as("An expired lease holds until someone wants one of its rooms")
                    .isTrue();

            assertThatThrownBy(() -> database.write(handle -> {
                        handle.execute("UPDATE rooms SET last_position = 7");
                        assertThat(heir.assign("a", heir.self())).contains(heir.self());
                        assertThat(Api.soon(CompletableFuture.supplyAsync(() -> store.claim(store.get("a")))))
                                .isTrue();
                        return true;
                    }))
                    .isInstanceOf(StorageException.class);

            assertThat(store.get("a").position()).isZero();
            assertThat(frozen.renew(1)).isFalse();
            assertThat(frozen.assign("b", frozen.self())).isEmpty();
        }
    }

    @Test
    void aServerWithoutRedisDoesNotShareItsDatabase() {
        assertThatThrownBy(new Postgres(url)::openAlone).hasMessageContaining("--redis");
        store.close();

        try (Database alone = new Postgres(url).openAlone()) {
            assertThatThrownBy(new Postgres(url)::openAsNode).hasMessageContaining("without --redis");
            assertThat(alone.<Integer>read(handle -> Migrations.readableVersion(handle, "")))
                    .isEqualTo(Migrations.FORMAT);
        }
    }

    private static Leases registered(Postgres node, Duration length) {
        Leases leases = node.leases(length);
        leases.register(1);
        return leases;
    }
}
