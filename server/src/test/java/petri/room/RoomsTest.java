package petri.room;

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
import petri.cli.InProcessTransport;
import petri.client.RoomClient;
import petri.game.Command;
import petri.game.Settings;
import petri.life.World;
import petri.protocol.ClientMessage;
import petri.store.DataFolder;
import petri.store.SqlRoomStore;

class RoomsTest {
    @Test
    void aRoomWhoseThreadFailsHarmsNoOtherAndComesBack(@TempDir Path data) {
        Limits limits = new Limits();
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
        long start = System.nanoTime();
        ExecutorService pool = Threads.pool("test", 2, 1000);
        try (SqlRoomStore store =
                new SqlRoomStore(new DataFolder(data).open(), limits, meters, InstantSource.system())) {
            Services services = Services.of(
                    limits, store, BotLauncher.NONE, meters, () -> System.nanoTime() - start, failingOnce, pool);
            Rooms rooms = new Rooms(id -> new RoomLoader(services).load(id).start(), services);
            List<RoomClient> clients = Stream.generate(() -> new Founder(services)
                            .create(Settings.sandbox("Room", World.torus(9, 9)), null)
                            .room()
                            .id())
                    .limit(2)
                    .map(id -> new InProcessTransport(rooms.entranceTo(id), limits, meters, pool))
                    .map(transport -> Api.soon(
                            new RoomClient(transport, ClientMessage.Hello.player("Ada"), new RoomClient.Listener() {})
                                    .join()))
                    .toList();

            fault.set(true);
            clients.forEach(client -> Api.soon(client.send(new Command.Scatter(100, null, 0))));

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
