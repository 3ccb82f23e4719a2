package petri.simulation;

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
import petri.life.Overview;
import petri.life.Rect;
import petri.life.World;
import petri.limits.Limits;
import petri.protocol.ClientMessage;
import petri.protocol.ServerMessage;

/** What depends on time, on a clock that the test moves. */
class TimingTest {
    private final Simulation simulation =
            new Simulation(SandboxSettings.forRoom("Timed", World.torus(20, 20)), Limits.DEFAULT, new Random(1));
    private final List<Long> generations = new ArrayList<>();
    private final SimulatedClient ada =
            new SimulatedClient(simulation, ClientMessage.Hello.player("Ada"), new RoomClient.Listener() {
                @Override
                public void onFrame(Replica replica) {
                    generations.add(replica.frame().moment().generation());
                }
            });
    private final RoomClient client = ada.client;

    @Test
    void eachGenerationHasAFrameUpToSixtyASecond() {
        run(60);
        simulation.passSmoothly(1005);
        assertThat(generations)
                .containsExactlyElementsOf(LongStream.rangeClosed(0, 60).boxed().toList());
    }

    @Test
    void aFasterRoomKeepsItsRateInSixtyFrames() {
        run(1000);
        simulation.passSmoothly(1000);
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
            simulation.freeze(10);
            exchangeWithoutStoring();
        }
        assertThat(generation() - simulation.storedRoom().moment().generation()).isBetween(10L, 20L);
    }

    @Test
    void aRoomThatCannotKeepUpSaysSoAndDoesNotBurst() {
        run(50);
        for (int i = 0; i < 4; i++) {
            simulation.freeze(500);
            simulation.settle();
        }
        assertThat(generation()).isLessThan(10);
        assertThat(client.<Boolean>read(replica -> replica.room().overloaded())).isTrue();
        simulation.passSmoothly(4000);
        assertThat(client.<Boolean>read(replica -> replica.room().overloaded())).isFalse();
    }

    @Test
    void anEmptyRoomSleepsAfterThirtySecondsAndItsGenerationsStandStill() {
        run(10);
        client.close();
        simulation.passSmoothly(40_000);
        assertThat(simulation.storedRoom().moment().generation()).isBetween(295L, 305L);
        RoomClient later = new SimulatedClient(simulation, ClientMessage.Hello.player("Bob"), new OrderCheck()).client;
        assertThat(later.<Moment>read(replica -> replica.frame().moment()))
                .isEqualTo(simulation.storedRoom().moment());
        assertThat(later.<Long>read(replica -> replica.welcome().epoch())).isEqualTo(2);
    }

    @Test
    void anOverviewFollowsAnEditWithinASecond() {
        ada.wire().say("{\"type\":\"overview\",\"on\":true}");
        simulation.passSmoothly(5000);
        for (int x = 0; x < 2; x++) {
            client.send(new Toggle(x, 1));
            simulation.passSmoothly(700);
        }
        Overview overview = client.read(replica ->
                replica.latest(ServerMessage.BoardOverview.class).orElseThrow().overview());
        assertThat(overview.bounds()).isEqualTo(new Rect(0, 1, 2, 1));
    }

    @Test
    void aRoomStopsSayingThatItIsOverloadedAtATick() {
        run(1);
        for (int i = 0; i < 3; i++) {
            simulation.freeze(1500);
            simulation.settle();
        }
        assertThat(client.<Boolean>read(replica -> replica.room().overloaded())).isTrue();
        simulation.giveExtraTurns();
        simulation.passSmoothly(4000);
        assertThat(client.<Boolean>read(replica -> replica.room().overloaded())).isFalse();
    }

    private void run(double rate) {
        client.send(new Speed(rate));
        client.send(new Run());
        simulation.settle();
    }

    private void exchangeWithoutStoring() {
        SimulatedWire wire = ada.wire();
        wire.deliverToServer();
        simulation.turn();
        IntStream.range(0, 10).forEach(i -> wire.deliverToClient());
    }

    private long generation() {
        return client.read(replica -> replica.frame().moment().generation());
    }
}
