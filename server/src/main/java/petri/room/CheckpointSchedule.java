package petri.room;

import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;

/** Takes a checkpoint whenever replaying from the last one would cost too much. */
final class CheckpointSchedule {
    private static final long GENERATIONS = 2000;
    private static final long TILE_STEPS = 1_000_000;
    private static final long JOURNAL_BYTES = 128 * 1024;
    /** Scattering this many cells takes about as long as stepping one tile. */
    private static final int CELLS_PER_TILE_STEP = 64;

    private final Game game;
    private final long maxJournalBytes;
    private long generation;
    private long tileSteps;
    private long journalBytes;

    /** Starts counting from the game as it is, which must be that of a checkpoint. */
    CheckpointSchedule(Game game, Limits limits) {
        this.game = game;
        // History is pruned a checkpoint at a time, so several must fit in its budget.
        this.maxJournalBytes = Math.min(JOURNAL_BYTES, limits.historyBytes() / 4);
        restart();
    }

    void count(Event event) {
        journalBytes += Journal.estimateBytes(event);
        if (event instanceof Event.Accepted accepted) {
            tileSteps -= Costs.cellsTouched(accepted.command(), game.board().world()) / CELLS_PER_TILE_STEP;
        }
    }

    boolean isDue() {
        return game.generation() - generation >= GENERATIONS
                || game.board().tileSteps() - tileSteps >= TILE_STEPS
                || journalBytes >= maxJournalBytes;
    }

    Checkpoint take() {
        restart();
        return game.checkpoint();
    }

    /** Whether a fast room should wait for the checkpoint that it owes, so that no replay grows long. */
    boolean isOverdue() {
        return game.generation() - generation >= 4 * GENERATIONS
                || game.board().tileSteps() - tileSteps >= 2 * TILE_STEPS;
    }

    private void restart() {
        generation = game.generation();
        tileSteps = game.board().tileSteps();
        journalBytes = 0;
    }
}
