package petri.game.undo;

import java.util.List;
import java.util.Optional;
import petri.game.GameState;
import petri.game.PublicBoard;
import petri.game.command.DeferredCommand;
import petri.game.command.Effect;
import petri.game.command.UndoOutcome;
import petri.life.BoardPatch;

/** The work of an undo or a redo whose edits are on the public board. */
final class UndoWork implements DeferredCommand.Work {
    private final List<Long> edits;
    private final boolean stand;
    private final UndoReplay replay;

    UndoWork(GameState game, List<Long> edits, boolean stand) {
        this.edits = edits;
        this.stand = stand;
        replay = game.undoLog()
                .orElseThrow()
                .planReplay(edits, stand, game.publicBoard().generation());
    }

    @Override
    public long sizeBytes(DeferredCommand.Sources sources) {
        return replay.sizeBytes(sources.planeTileLimit());
    }

    @Override
    public long tileSteps() {
        return replay.tileSteps();
    }

    @Override
    public Optional<DeferredCommand.Completion> run(DeferredCommand.Sources sources) {
        return replay.runPlanned(sources.planeTileLimit()) ? Optional.of(this::complete) : Optional.empty();
    }

    private Effect complete(GameState game) {
        PublicBoard live = game.publicBoard();
        BoardPatch patch = replay.finish(game.undoLog().orElseThrow(), live.board(), live.generation());
        return new UndoOutcome(edits, stand, patch, replay.renewedBases());
    }
}
