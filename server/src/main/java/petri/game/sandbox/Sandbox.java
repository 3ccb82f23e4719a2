package petri.game.sandbox;

import java.util.List;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.GameState;
import petri.game.Mode;
import petri.game.ModeDefinition;
import petri.game.Moment;
import petri.game.Player;
import petri.game.command.Command;
import petri.game.command.DeferredCommand;
import petri.game.command.Edit;
import petri.game.command.Profile;
import petri.game.command.Revision;
import petri.game.command.Right;
import petri.game.command.Run;
import petri.game.command.Step;
import petri.game.undo.EditStack;

/** Edits go straight to the board, and the players decide when it runs. */
public final class Sandbox implements Mode {
    public static final ModeDefinition DEFINITION =
            new ModeDefinition(SandboxSettings::read, SandboxSettings.class, State.class, List.of());

    public record State() implements Mode.State {
        @Override
        public Mode resume(GameState game) {
            return new Sandbox(game);
        }
    }

    private final GameState game;

    private Sandbox(GameState game) {
        this.game = game;
    }

    @Override
    public void checkCommand(Player sender, Command command) {
        if (command.rights().contains(Right.DRAWING) || command instanceof Step || command instanceof Run) {
            Refusal.unless(!game.isStepping(), ErrorCode.BUSY, "The room is stepping; wait for it, or pause");
        } else if (command instanceof Profile profile && profile.colour() != null) {
            Refusal.unless(!sender.spectates(), ErrorCode.FORBIDDEN, "Spectators have no colour");
        }
    }

    @Override
    public void checkEdit(Player sender, Edit edit) {
        edit.checkBounds(game.publicBoard().board());
    }

    @Override
    public void applyEdit(Player sender, Edit edit) {
        Moment before = game.publicBoard().moment();
        game.publicBoard()
                .edit(
                        sender,
                        edit.kind(),
                        board -> game.undoLog()
                                .ifPresentOrElse(
                                        log -> log.record(
                                                before,
                                                sender,
                                                edit.continues(),
                                                () -> edit.paint(board, sender.colour())),
                                        () -> edit.paint(board, sender.colour())));
    }

    @Override
    public EditStack edits() {
        return game.undoLog().orElseThrow().edits();
    }

    @Override
    public DeferredCommand.Work planRevision(List<Long> edits, boolean stand) {
        return new BoardRevision(game, edits, stand);
    }

    @Override
    public void applyRevision(Player sender, Revision revision) {
        game.undoLog().ifPresent(log -> log.revise(sender.id(), revision.edits(), revision.stand(), revision.bases()));
        game.publicBoard().edit(sender, revision.kind(), revision.patch()::applyTo);
        game.publicBoard().timeline().setUndone(revision.edits(), !revision.stand());
    }

    @Override
    public boolean isRunning() {
        return game.settings().running();
    }

    @Override
    public int colourForNewcomer() {
        return game.roster().leastUsedColour();
    }

    @Override
    public State state() {
        return new State();
    }
}
