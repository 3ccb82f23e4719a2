package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import petri.game.command.Jump;
import petri.game.command.Scatter;
import petri.game.sandbox.SandboxSettings;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.protocol.ClientMessage;

/** A jump that never arrives, on a clock that the test moves. */
class JumpTimingTest {
    private static final int JUMP_SECONDS = 10;

    private final Simulation simulation = new Simulation(
            SandboxSettings.forRoom("Restless", new World(Topology.TORUS, 128, 96, Rule.parse("B2/S"))),
            Limits.DEFAULT.with(Limit.JUMP_SECONDS, JUMP_SECONDS),
            new Random(1));
    private final SimulatedClient ada =
            new SimulatedClient(simulation, ClientMessage.Hello.player("Ada"), new OrderCheck());
    private CompletableFuture<?> answer;

    @BeforeEach
    void startAndStoreTheJump() {
        ada.send(new Scatter(30, null));
        simulation.passSmoothly(100);
        answer = ada.send(new Jump(1L << 40));
        ada.wire().deliverToServer();
        simulation.passStalled(0);
        simulation.store.finishWrite(SimulatedStore.Outcome.STORED);
    }

    @Test
    void theRoomRestsForAsLongAsASliceRanAndNotAsItWaited() {
        simulation.passStalled(2500);
        simulation.clock.runSlowly(100, simulation::work);

        simulation.passStalled(99);
        assertThat(simulation.work()).isFalse();
        simulation.passStalled(1);
        assertThat(simulation.work()).isTrue();
    }

    @Test
    void aSenderWhoseWelcomeWaitsForTheDiskHearsOfTheRefusalOnce() {
        ada.wire().cut(true);
        simulation.passStalled(1000);
        ada.wire().deliverToClient();
        ada.wire().deliverToServer();
        simulation.passStalled(0);
        simulation.freeze(JUMP_SECONDS * 1000);
        simulation.work();
        simulation.passStalled(0);
        assertThat(ada.wire().transcript).isEmpty();

        simulation.settle();

        assertThat(answer).isCompleted();
        assertThat(ada.wire().noticeCodes()).containsExactly("jump_refused");
    }
}
