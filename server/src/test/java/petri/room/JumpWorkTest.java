package petri.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import petri.game.Event;
import petri.game.Timeline;
import petri.life.Board;
import petri.life.BoardPatch;
import petri.life.Soups;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.limits.Limits;

class JumpWorkTest {
    @Test
    void itsLegsAreFewAndHoldWhatSteppingGives() {
        World world = new World(Topology.TORUS, 40, 40, Rule.parse("B2/S"));
        Board board = Soups.soup(world, 2, 1);
        JumpWork work = new JumpWork(world, board.image(), 77, 5000, 50, Limits.DEFAULT);

        List<Event.Jumped> legs = List.of();
        while (legs.isEmpty()) {
            legs = work.run(50);
        }

        assertThat(legs).hasSizeBetween(16, 33);
        assertThat(legs.stream().flatMap(leg -> leg.samples().stream())).hasSizeBetween(16, 32);
        long generation = 77;
        for (Event.Jumped leg : legs) {
            for (; generation < leg.generation(); generation++, board.step()) {
                for (Timeline.Sample sample : leg.samples()) {
                    assertThat(sample.generation() != generation
                                    || sample.population().equals(board.population()))
                            .isTrue();
                }
            }
            assertThat(BoardPatch.between(board, leg.board())).isEqualTo(BoardPatch.EMPTY);
        }
        assertThat(generation).isEqualTo(5000);
    }
}
