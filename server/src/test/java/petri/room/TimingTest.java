package petri.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import petri.client.Replica;
import petri.client.RoomClient;
import petri.game.Moment;
import petri.game.command.Run;
import petri.game.command.Speed;
import petri.game.command.Toggle;
import petri.game.sandbox.SandboxSettings;
import petri.life.World;
import petri.protocol.ClientMessage;

/** What depends on time, on a clock that the test moves. */
class TimingTest {
    private final Simulation simulation =
            new Simulation(SandboxSettings.forRoom("Timed", World.torus(20, 20)), new Random(1));
    private final List<Long> generations = new ArrayList<>();
    private final RoomClient client = simulation.join(ClientMessage.Hello.player("Ada"), new RoomClient.Listener() {
        @Override
        public void onFrame(Replica replica) {
            generations.add(replica.frame().moment().generation());
        }
    });

    @Test
    void eachGenerationHasAFrameUpToSixtyASecond() {
        run(60);
        pass(1005);
        assertThat(generations)
                .containsExactlyElementsOf(LongStream.rangeClosed(0, 60).boxed().toList());
    }

    @Test
    void aFasterRoomKeepsItsRateInSixtyFrames() {
        run(1000);
        pass(1000);
        assertThat(generation()).isBetween(980L, 1000L);
        assertThat(generations.size()).isBetween(50, 62);
    }

    @Test
    void anEditShowsBeforeTheNextTickAndBeforeTheDisk() {
        run(0.2);
        CompletableFuture<?> ack = client.send(new Toggle(1, 1));
        exchangeWithoutStoring();
        assertThat(client.<Integer>read(replica -> replica.board().get(1, 1))).isEqualTo(1);
        assertThat(ack).isNotDone();
        simulation.settle();
        assertThat(ack).isCompleted();
    }

    @Test
    void aRoomStaysWithinTwoSecondsOfAStalledDisk() {
        run(10);
        for (int i = 0; i < 500; i++) {
            simulation.pass(10);
            exchangeWithoutStoring();
        }
        assertThat(generation() - simulation.store.room.moment().generation()).isBetween(10L, 20L);
    }

    @Test
    void aRoomThatCannotKeepUpSaysSoAndDoesNotBurst() {
        run(50);
        for (int i = 0; i < 4; i++) {
            simulation.pass(500);
            simulation.settle();
        }
        assertThat(generation()).isLessThan(10);
        assertThat(client.<Boolean>read(replica -> replica.room().overloaded())).isTrue();
        pass(4000);
        assertThat(client.<Boolean>read(replica -> replica.room().overloaded())).isFalse();
    }

    @Test
    void anEmptyRoomSleepsAfterThirtySecondsAndItsGenerationsStandStill() {
        run(10);
        client.close();
        pass(40_000);
        assertThat(simulation.store.room.moment().generation()).isBetween(295L, 305L);
        RoomClient later = simulation.join(ClientMessage.Hello.player("Bob"), new RoomClient.Listener() {});
        assertThat(later.<Moment>read(replica -> replica.frame().moment())).isEqualTo(simulation.store.room.moment());
        assertThat(later.<Long>read(replica -> replica.welcome().epoch())).isEqualTo(2);
    }

    private void run(double rate) {
        client.send(new Speed(rate));
        client.send(new Run());
        simulation.settle();
    }

    private void pass(int millis) {
        for (int i = 0; i < millis; i++) {
            simulation.pass(1);
            simulation.settle();
        }
    }

    private void exchangeWithoutStoring() {
        SimulatedWire wire = simulation.wires.get(0);
        wire.deliverToServer();
        simulation.turn();
        IntStream.range(0, 10).forEach(i -> wire.deliverToClient());
    }

    private long generation() {
        return client.read(replica -> replica.frame().moment().generation());
    }
}
