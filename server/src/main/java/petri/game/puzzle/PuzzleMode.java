package petri.game.puzzle;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Disclosure;
import petri.game.EditKind;
import petri.game.GameState;
import petri.game.Mode;
import petri.game.ModeDefinition;
import petri.game.Player;
import petri.game.command.Command;
import petri.game.command.DeferredCommand;
import petri.game.command.Edit;
import petri.game.command.Jump;
import petri.game.command.Profile;
import petri.game.command.Restore;
import petri.game.command.Run;
import petri.game.command.Step;
import petri.game.command.UndoOutcome;
import petri.game.puzzle.goal.Attempt;
import petri.game.puzzle.goal.Goal;
import petri.game.puzzle.goal.SingleGoal;
import petri.game.puzzle.goal.Verdict;
import petri.game.result.PuzzleOutcome;
import petri.game.result.SolvedPuzzle;
import petri.game.undo.Drawings;
import petri.game.undo.EditStack;
import petri.life.Board;
import petri.life.CellList;

/**
 * The mode in which players draw an answer to a puzzle. The board is a run of their drawing, which they may start again at
 * any time. An edit does so too, so that it never falls on cells that have moved on.
 */
public final class PuzzleMode implements Mode {
    public static final ModeDefinition DEFINITION = new ModeDefinition(
            PuzzleSettings::read,
            PuzzleSettings.class,
            PuzzleState.class,
            List.of(PuzzleStatus.class),
            List.of(Goal.class));

    private final GameState game;
    private final PuzzleSettings settings;
    private final List<String> goals;
    private final PuzzleDrawing drawing;

    private long startedAt;
    private PuzzleOutcome outcome;
    private @Nullable Verdict verdict;
    private boolean changed;

    /** In no checkpoint, because it is stored with the event that made it. */
    private @Nullable SolvedPuzzle solved;

    PuzzleMode(GameState game, PuzzleState state) {
        this.game = game;
        settings = (PuzzleSettings) game.settings().mode();
        goals = settings.puzzle().goal().parts().stream()
                .map(SingleGoal::describe)
                .toList();
        drawing = new PuzzleDrawing(settings.puzzle(), state.drawing());
        startedAt = state.startedAt();
        outcome = state.outcome();
        verdict = state.verdict();
        changed = state.changed();
    }

    static PuzzleMode of(GameState game) {
        return game.requireMode(PuzzleMode.class, Kind.PUZZLE);
    }

    @Override
    public PuzzleState state() {
        return new PuzzleState(drawing.state(), startedAt, outcome, verdict, changed);
    }

    public PuzzleStatus status() {
        return new PuzzleStatus(
                drawing.cells(),
                startedAt,
                goals,
                outcome.attempts(),
                outcome.best(),
                verdict != null && verdict.solves(),
                verdict == null ? null : verdict.reason(),
                verdict == null ? null : verdict.fault(),
                changed);
    }

    @Override
    public List<Disclosure> disclosures() {
        PuzzleStatus status = status();
        return List.of(new Disclosure(status, null, status));
    }

    @Override
    public CellList marks() {
        return puzzle().takesMarks() ? drawing.cells() : CellList.EMPTY;
    }

    @Override
    public Optional<PuzzleOutcome> outcome() {
        return Optional.of(outcome);
    }

    @Override
    public Optional<SolvedPuzzle> solvedPuzzle() {
        return Optional.ofNullable(solved);
    }

    @Override
    public boolean isRunning() {
        return game.settings().running();
    }

    @Override
    public int colourForNewcomer() {
        return Attempt.COLOUR;
    }

    @Override
    public void checkCommand(Player sender, Command command) {
        if (command instanceof Restore) {
            throw new Refusal(
                    ErrorCode.WRONG_PHASE,
                    "A puzzle's board comes from its drawing; undo or reset, or fork the room to experiment");
        } else if (command instanceof Step || command instanceof Jump || command instanceof Run) {
            game.requireNotStepping();
        } else if (command instanceof Profile profile && profile.colour() != null) {
            Refusal.unless(
                    profile.colour() == sender.colour(),
                    ErrorCode.FORBIDDEN,
                    "In a puzzle, all players share one colour");
        }
    }

    @Override
    public void checkEdit(Player sender, Edit edit) {
        drawing.check(edit);
    }

    @Override
    public void applyEdit(Player sender, Edit edit) {
        redraw(
                sender,
                edit.kind(),
                () -> drawing.apply(sender, edit, game.publicBoard().moment().edit() + 1));
    }

    @Override
    public EditStack edits() {
        return drawing.edits();
    }

    @Override
    public DeferredCommand.Work planUndo(List<Long> edits, boolean stand) {
        return Drawings.planUndo(edits, stand);
    }

    @Override
    public void checkUndo(Player sender, UndoOutcome undo) {
        drawing.check(undo);
    }

    @Override
    public void applyUndo(Player sender, UndoOutcome undo) {
        redraw(sender, undo.kind(), () -> drawing.apply(sender, undo));
        game.publicBoard().timeline().setUndone(undo.edits(), !undo.stand());
    }

    void reset() {
        game.publicBoard().editUnmarked(this::restart);
    }

    CellList drawnCells() {
        return drawing.cells();
    }

    Puzzle puzzle() {
        return settings.puzzle();
    }

    void record(Judgement judgement) {
        verdict = judgement.verdict();
        changed = judgement.changed();
        outcome = outcome.after(verdict.solves(), judgement.cells());
        if (verdict.solves() && settings.puzzleId() != null) {
            solved = new SolvedPuzzle(outcome.attempts(), settings.puzzleId(), judgement.cells(), solversKeys());
        }
    }

    /** Of those who have drawn, and those who are here and may have helped in words. */
    private List<String> solversKeys() {
        return game.roster()
                .withColour()
                .filter(player -> player.connected() || drawing.hasAuthor(player))
                .flatMap(player -> Stream.ofNullable(player.keyHash()))
                .distinct()
                .sorted()
                .toList();
    }

    private void redraw(Player author, EditKind kind, Runnable change) {
        CellList before = drawing.cells();
        change.run();
        changed |= verdict != null && !drawing.cells().equals(before);
        game.publicBoard().edit(author, kind, this::restart);
    }

    private void restart(Board board) {
        game.pause();
        startedAt = game.publicBoard().generation();
        puzzle().paint(board, drawing.cells());
    }
}
