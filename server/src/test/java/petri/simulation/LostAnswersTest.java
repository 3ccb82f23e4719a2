package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import petri.game.Player;
import petri.game.command.Toggle;
import petri.game.sandbox.SandboxSettings;
import petri.life.World;
import petri.limits.Limits;
import petri.protocol.ClientMessage;

class LostAnswersTest {
    @Test
    void noRefusedCommandPassesForAppliedHoweverManyAnswersAreLost() {
        Simulation simulation =
                new Simulation(SandboxSettings.forRoom("Lossy", World.torus(20, 20)), Limits.DEFAULT, new Random(1));
        SimulatedClient spectator = new SimulatedClient(
                simulation, ClientMessage.Hello.player("Ada").as(ClientMessage.Role.SPECTATOR), new OrderCheck());
        for (int i = 0; i < Player.REFUSALS_KEPT + 10; i++) {
            spectator.send(new Toggle(1, 1));
            spectator.wire().deliverToServer();
        }

        spectator.wire().cut(true);
        simulation.passSmoothly(1000);

        assertThat(spectator.sent).allMatch(command -> command.answer().isCompletedExceptionally(), "refused");
    }
}
