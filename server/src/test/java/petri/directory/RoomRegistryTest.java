package petri.directory;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import petri.Api;
import petri.client.RoomClient;
import petri.game.command.Scatter;
import petri.game.sandbox.SandboxSettings;
import petri.life.World;
import petri.limits.Limits;
import petri.protocol.ClientMessage;
import petri.room.BotLauncher;
import petri.runtime.Meters;
import petri.runtime.NanoClock;
import petri.runtime.Threads;
import petri.server.InProcessTransport;
import petri.server.RoomSystem;
import petri.store.DataFolder;
import petri.store.SqlRoomStore;

class RoomRegistryTest {
    @Test
    void aRoomWhoseThreadFailsHarmsNoOtherAndComesBack(@TempDir Path data) {
        Limits limits = Limits.DEFAULT;
        Meters meters = new Meters(new CompositeMeterRegistry());
        AtomicBoolean fault = new AtomicBoolean();
        Random failingOnce = new Random() {
            @Override
            public long nextLong() {
                if (fault.getAndSet(false)) {
                    throw new IllegalStateException("A fault that this test plants");
                }
                return super.nextLong();
            }
        };

        ExecutorService pool = Threads.pool("test", 2, 1000);
        try (SqlRoomStore store =
                new SqlRoomStore(new DataFolder(data).open(), limits, meters, InstantSource.system())) {
            RoomSystem system =
                    new RoomSystem(limits, store, BotLauncher.NONE, meters, NanoClock.startingNow(), failingOnce, pool);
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

            fault.set(true);
            clients.forEach(client -> Api.soon(client.send(new Scatter(100, null))));

            assertThat(clients)
                    .map(client -> client.read(replica -> replica.welcome().epoch()))
                    .containsExactly(2L, 1L);
            assertThat(clients)
                    .map(client ->
                            client.read(replica -> replica.board().population().total()))
                    .containsOnly(81);
            clients.forEach(RoomClient::close);
            rooms.stop();
        }
    }
}
