package petri.game;

import java.util.function.Consumer;
import petri.life.Board;
import petri.life.World;

/** The public board with its place in history. Every viewer, export and count reads this, and no plan is ever in it. */
final class Stage {
    final Board board;
    final Timeline timeline;
    private long generation;
    private long edit;

    Stage(World world, Checkpoint checkpoint) {
        board = new Board(world);
        board.load(checkpoint.board());
        timeline = new Timeline(checkpoint.state().timeline());
        generation = checkpoint.state().moment().generation();
        edit = checkpoint.state().moment().edit();
    }

    Moment moment() {
        return new Moment(generation, edit);
    }

    long generation() {
        return generation;
    }

    boolean step(int tileLimit) {
        timeline.sample(generation, board);
        boolean stepped = board.step(tileLimit);
        generation += stepped ? 1 : 0;
        return stepped;
    }

    void edit(Timeline.Action action, String name, Consumer<Board> change) {
        if (action != Timeline.Action.PLACE) {
            timeline.mark(new Timeline.Mark(action, name, moment()));
        }
        change.accept(board);
        board.dropEmptyTiles();
        edit++;
    }
}
