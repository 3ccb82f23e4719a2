package petri.game.command;

import static java.util.Objects.requireNonNullElse;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.game.GameState;
import petri.game.Player;
import petri.game.TypeTag;
import petri.game.undo.EditStack;

/**
 * Takes back the sender's latest stroke; or the edit numbered {@code edit}, whoever made it; or a {@code player}'s
 * edits from the number {@code since} on.
 */
@TypeTag("Undo")
public record Undo(
        @Nullable Long edit,
        @Nullable String player,
        @Nullable Long since) implements DeferredCommand {
    public static final Undo OWN = new Undo(null, null, null);

    public Undo {
        if (player == null ? since != null : edit != null) {
            throw new InvalidInputException(
                    "An undo takes \"edit\", or \"player\" and perhaps \"since\", or none of them");
        }
    }

    public static Undo ofEdit(long edit) {
        return new Undo(edit, null, null);
    }

    @Override
    public Set<Right> rights() {
        return edit != null
                ? Set.of(Right.DRAWING, Right.CONTROLS)
                : player != null ? Set.of(Right.DRAWING, Right.HOSTING) : Set.of(Right.DRAWING);
    }

    @Override
    public Work plan(GameState game, Player sender) {
        EditStack edits = game.mode().edits();
        if (edit != null) {
            Refusal.unless(
                    edit <= game.publicBoard().moment().edit(),
                    ErrorCode.NOTHING_TO_UNDO,
                    "The room has had no edit with that number");
            return game.mode().planUndo(edits.single(edit), false);
        }
        return game.mode()
                .planUndo(
                        player != null
                                ? edits.allOf(player, requireNonNullElse(since, 0L))
                                : edits.latestStrokeOf(sender.id()),
                        false);
    }
}
