package petri.game;

import java.util.function.Consumer;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.World;
import petri.life.rule.Rule;

/** The board with its place in history. Every viewer, export and count reads it, so no secret is ever put on it. */
public final class PublicBoard {
    private final Board board;
    private final Timeline timeline;
    private long generation;
    private long edit;

    PublicBoard(World world, Checkpoint checkpoint) {
        board = new Board(world);
        board.load(checkpoint.board());
        timeline = new Timeline(checkpoint.state().timeline());
        generation = checkpoint.state().moment().generation();
        edit = checkpoint.state().moment().edit();
    }

    /** For reading. Changes go through {@link #edit}, which counts them. */
    public Board board() {
        return board;
    }

    public Moment moment() {
        return new Moment(generation, edit);
    }

    public long generation() {
        return generation;
    }

    /** Changes cells, as one edit of a player's. */
    public void edit(Player author, EditKind kind, Consumer<Board> change) {
        Moment before = moment();
        editUnmarked(change);
        timeline.addEdit(author, kind, before, moment());
    }

    /** Changes cells as the mode's own edit, which the timeline marks as the start of a round. */
    public void startRound(String name, Consumer<Board> change) {
        timeline.addMark(new Timeline.Mark(Timeline.Action.ROUND, name, moment(), null, false, null));
        editUnmarked(change);
    }

    /** Changes cells as the mode's own edit, of which the timeline says nothing. */
    public void editUnmarked(Consumer<Board> change) {
        change.accept(board);
        board.dropEmptyTiles();
        edit++;
    }

    public Timeline timeline() {
        return timeline;
    }

    /** It counts as an edit, since it can kill dying cells, and so that each moment has one rule. */
    void changeRule(Player author, Rule rule) {
        timeline.addMark(new Timeline.Mark(
                EditKind.RULE.action(), author.name(), moment(), author.id(), false, rule.toString()));
        edit(author, EditKind.RULE, cells -> cells.setRule(rule));
    }

    /** A leg of a jump counts as an edit too, which tells those who step the board themselves that they cannot. */
    void endLeg(Event.Jumped leg) {
        timeline.addIfLatest(new Timeline.Sample(generation, board.population()));
        leg.samples().forEach(timeline::addIfLatest);
        skipTo(leg.generation(), leg.board());
        edit++;
    }

    /** Takes the cells that stepping to a later generation would give. */
    void skipTo(long later, BoardImage cells) {
        board.load(cells);
        board.dropEmptyTiles();
        generation = later;
    }

    /** A step that does not fit changes nothing, because no replay will attempt it. */
    boolean step(int tileLimit) {
        Timeline.Sample sample = timeline.sampleIfDue(generation, board);
        if (!board.step(tileLimit)) {
            return false;
        }
        if (sample != null) {
            timeline.add(sample);
        }
        generation++;
        return true;
    }
}
