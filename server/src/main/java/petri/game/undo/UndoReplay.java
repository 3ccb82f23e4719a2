package petri.game.undo;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.life.Board;
import petri.life.BoardPatch;
import petri.life.World;

/**
 * Replays the standing edits from a base. A worker takes it to where the room stood when it was planned, and the room's
 * thread then takes it through what has happened since.
 */
public final class UndoReplay {
    /** Without an edit the board may be far busier than it ever was, so the reach alone does not bound the work. */
    private static final long MOST_TILE_STEPS = 4 * UndoLog.REACH_TILE_STEPS;

    /** The board with its next generation, its image and the patch made from that. */
    private static final int BOARD_COPIES = 4;

    private final Board board;
    private final UndoLog.Base start;
    private final Set<Long> baseEdits;
    private final List<EditStack.Entry> planned;
    private final long plannedGeneration;
    private final long boardBytes;
    private final int tiles;
    private final List<UndoLog.Base> renewed = new ArrayList<>();
    private long generation;
    private long lastEdit;
    private int tileLimit;

    UndoReplay(
            World world,
            List<UndoLog.Base> bases,
            List<EditStack.Entry> planned,
            long plannedGeneration,
            long boardBytes,
            int tiles) {
        this.board = new Board(world);
        this.start = bases.get(0);
        this.baseEdits = bases.stream().skip(1).map(UndoLog.Base::edit).collect(Collectors.toSet());
        this.planned = planned;
        this.plannedGeneration = plannedGeneration;
        this.boardBytes = boardBytes;
        this.tiles = tiles;
        generation = start.generation();
    }

    /** Roughly the memory that it will need. */
    public long sizeBytes() {
        return (BOARD_COPIES + baseEdits.size()) * boardBytes;
    }

    /** Roughly the work that it will take. */
    public long tileSteps() {
        return (plannedGeneration - start.generation()) * tiles;
    }

    /** The slow part, which touches nothing of the room's. */
    public void runPlanned(int planeTileLimit) {
        tileLimit = planeTileLimit;
        board.load(start.board());
        play(planned, plannedGeneration);
    }

    /** Catches up with the room, and returns what turns its board into the replayed one. */
    public BoardPatch finish(UndoLog log, Board live, long liveGeneration) {
        if (log.edits().isForgotten(lastEdit)) {
            throw EditStack.tooOld();
        }
        play(log.entriesFrom(lastEdit + 1), liveGeneration);
        return BoardPatch.between(live, board.image());
    }

    public List<UndoLog.Base> renewedBases() {
        return List.copyOf(renewed);
    }

    private void play(List<EditStack.Entry> entries, long untilGeneration) {
        for (EditStack.Entry entry : entries) {
            stepTo(entry.generation());
            if (baseEdits.contains(entry.number())) {
                renewed.add(new UndoLog.Base(entry.number(), generation, board.image()));
            }
            if (entry.stands()) {
                entry.cells().applyTo(board);
                board.dropEmptyTiles();
                requireWithinLimit(board.world().bounded() || board.tileCount() <= tileLimit);
            }
            lastEdit = entry.number();
        }
        stepTo(untilGeneration);
    }

    private void stepTo(long later) {
        for (; generation < later; generation++) {
            requireWithinLimit(board.step(tileLimit));
            if (board.tileSteps() > MOST_TILE_STEPS) {
                throw EditStack.tooOld();
            }
        }
    }

    private static void requireWithinLimit(boolean within) {
        Refusal.unless(
                within,
                ErrorCode.BOARD_FULL,
                "With that, the plane would pass its limit of live tiles (--max-plane-tiles)");
    }
}
