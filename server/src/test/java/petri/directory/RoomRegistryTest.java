package petri.directory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.client.RoomClient;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.command.Scatter;
import petri.game.command.Toggle;
import petri.game.sandbox.SandboxSettings;
import petri.life.World;
import petri.limits.Limits;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;
import petri.room.BotLauncher;
import petri.room.Supervisor;
import petri.ruling.Rulings;
import petri.runtime.Meters;
import petri.runtime.NanoClock;
import petri.runtime.Threads;
import petri.server.InProcessTransport;
import petri.server.RoomSystem;
import petri.store.SqlRoomStore;
import petri.store.sqlite.DataFolder;

class RoomRegistryTest {
    private final AtomicInteger faults = new AtomicInteger();

    @TempDir
    Path data;

    @Test
    void aRoomWhoseThreadFailsHarmsNoOtherAndComesBack() {
        withTwoRooms(clients -> {
            faults.set(1);
            clients.forEach(client -> Api.soon(client.send(new Scatter(100, null))));

            assertThat(clients)
                    .map(client -> client.read(replica -> replica.welcome().epoch()))
                    .containsExactly(2L, 1L);
            assertThat(clients)
                    .map(client ->
                            client.read(replica -> replica.board().population().total()))
                    .containsOnly(81);
        });
    }

    @Test
    void aCommandThatAlwaysThrowsIsRefusedInTheEndAndTheNextOneApplies() {
        withTwoRooms(clients -> {
            RoomClient ada = clients.get(0);
            faults.set(Integer.MAX_VALUE);
            CompletableFuture<ServerMessage.Ack> scatter = ada.send(new Scatter(100, null));
            Api.soon(ada.send(new Toggle(1, 1)));

            assertThatThrownBy(scatter::join)
                    .cause()
                    .isInstanceOfSatisfying(
                            Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.INTERNAL_ERROR));
            assertThat(ada.<Long>read(replica -> replica.welcome().epoch())).isEqualTo(3);
            assertThat(ada.<Integer>read(replica -> replica.board().population().total()))
                    .isEqualTo(1);
        });
    }

    /** Drawing a scatter's seed throws while there are faults left. */
    private void withTwoRooms(Consumer<List<RoomClient>> test) {
        Limits limits = Limits.DEFAULT;
        Meters meters = new Meters(new CompositeMeterRegistry());

        Random failing = new Random() {
            @Override
            public long nextLong() {
                if (faults.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
                    throw new IllegalStateException("A fault that this test plants");
                }
                return super.nextLong();
            }
        };

        ExecutorService pool = Threads.pool("test", 2, 1000);
        try (SqlRoomStore store =
                new SqlRoomStore(new DataFolder(data).open(), limits, meters, InstantSource.system())) {
            RoomSystem system = new RoomSystem(
                    limits,
                    store,
                    BotLauncher.NONE,
                    () -> Rulings.NONE,
                    Supervisor.NONE,
                    meters,
                    NanoClock.startingNow(),
                    failing,
                    pool);
            RoomRegistry rooms = system.newLocalRegistry();
            List<RoomClient> clients = Stream.generate(() -> system.creator()
                            .create(SandboxSettings.forRoom("Room", World.torus(9, 9)), null)
                            .room()
                            .id())
                    .limit(2)
                    .map(id -> new InProcessTransport(rooms.joinerFor(id), limits, meters, pool))
                    .map(transport -> Api.soon(
                            new RoomClient(transport, ClientMessage.Hello.player("Ada"), new RoomClient.Listener() {})
                                    .join()))
                    .toList();

            test.accept(clients);
            clients.forEach(RoomClient::close);
            rooms.stop();
        }
    }
}
