package petri.game.command;

import petri.error.Refusal;
import petri.game.GameState;
import petri.game.Moment;
import petri.game.Player;
import petri.life.BoardImage;
import petri.life.TiledCells;

/**
 * A command that needs slow work. It is planned on the room's thread, worked on by another while the room plays on, and
 * completed on the room's thread again. A room has one under way at a time. Each part may throw a {@link Refusal}.
 */
public sealed interface DeferredCommand extends Command permits Stamp, Restore, Undo, Redo {
    Work plan(GameState game, Player sender);

    @FunctionalInterface
    interface Work {
        /** Must not touch the game. */
        Completion run(Sources sources);

        /** Roughly the memory that it needs, if that may be more than a replay of the room's history takes. */
        default long sizeBytes(Sources sources) {
            return 0;
        }

        /** Roughly the stepping that it takes. */
        default long tileSteps() {
            return 0;
        }
    }

    @FunctionalInterface
    interface Completion {
        Effect complete(GameState game);
    }

    /** What work may need from outside the game. */
    interface Sources {
        BoardImage boardAt(Moment moment);

        TiledCells upload(String handle);

        /** Quick, since it reads no cells. */
        int uploadTiles(String handle);

        int planeTileLimit();
    }
}
