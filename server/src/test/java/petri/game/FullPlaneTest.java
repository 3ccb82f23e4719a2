package petri.game;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import petri.game.sandbox.SandboxSettings;
import petri.life.Board;
import petri.life.CellList;
import petri.life.World;
import petri.life.rule.Rule;

class FullPlaneTest {
    @Test
    void aGenerationThatDoesNotFitLeavesTheGameAsItsReplayWillBe() {
        Board board = new Board(World.plane(Rule.LIFE));
        CellList.of(0, 1, 0, 2, 0, 3).forEach((x, y, colour) -> board.set(x, y, 1));
        Game game = new Game(Checkpoint.initial(SandboxSettings.forRoom("Full", board.world()), board.image()));
        Checkpoint.State before = game.checkpoint().state();

        assertThat(game.step(1)).isFalse();

        assertThat(game.checkpoint().state()).isEqualTo(before);
    }
}
