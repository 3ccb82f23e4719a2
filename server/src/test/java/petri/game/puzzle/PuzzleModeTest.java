package petri.game.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.Event;
import petri.game.Moment;
import petri.game.Player;
import petri.game.command.ChangeRule;
import petri.game.command.Clear;
import petri.game.command.Command;
import petri.game.command.DeferredCommand;
import petri.game.command.EraseArea;
import petri.game.command.MoveArea;
import petri.game.command.Place;
import petri.game.command.Profile;
import petri.game.command.Redo;
import petri.game.command.Remove;
import petri.game.command.Restore;
import petri.game.command.Run;
import petri.game.command.Scatter;
import petri.game.command.Step;
import petri.game.command.Toggle;
import petri.game.command.Undo;
import petri.game.puzzle.goal.CellSet;
import petri.game.result.PuzzleOutcome;
import petri.game.result.SolvedPuzzle;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.rule.Rule;

class PuzzleModeTest {
    private static final Puzzle PUZZLE = PuzzleTable.read("""
            {'title':'T','board':{'width':20,'height':20},'start':[{'x':2,'y':2,'rle':'2o$2o!'}],'budget':4,
            'zones':[{'x':0,'y':0,'width':12,'height':12}],'goal':{'kind':'period','period':2}}""");

    private static final CellList BLINKER = CellList.of(7, 8, 8, 8, 9, 8);

    private final PuzzleTable table = new PuzzleTable(PUZZLE);

    @Test
    void aResetPausesAndKeepsTheDrawing() {
        table.draw(BLINKER).send(new Step(3)).send(new Run()).send(new Reset());

        assertThat(table.game().isRunning()).isFalse();
        assertThat(table.status().startedAt()).isEqualTo(3);
        assertThat(table.status().drawing()).isEqualTo(BLINKER);
        PuzzleTable.checkInvariants(PUZZLE, table.status(), table.game());
    }

    @Test
    void anEditPastTheStartReturnsThereAndChangesTheDrawing() {
        table.draw(BLINKER).send(new Step(1)).send(new Run()).send(new Toggle(7, 8));

        assertThat(table.game().isRunning()).isFalse();
        assertThat(table.status().startedAt()).isEqualTo(1);
        assertThat(table.status().drawing()).isEqualTo(CellList.of(8, 8, 9, 8));
    }

    @Test
    void nothingGetsRoundTheZonesTheBudgetOrThePuzzlesOwnCells() {
        table.draw(BLINKER);
        Map<Command, ErrorCode> tries = Map.of(
                new Toggle(12, 0),
                ErrorCode.OUTSIDE_HOME,
                new Toggle(-1, 0),
                ErrorCode.OUTSIDE_HOME,
                new Toggle(22, 2),
                ErrorCode.OCCUPIED,
                new Place(CellList.of(0, 0, 1, 0), CellList.EMPTY),
                ErrorCode.OVER_BUDGET,
                new MoveArea(new Rect(7, 8, 3, 1), 3, 0),
                ErrorCode.OUTSIDE_HOME,
                new MoveArea(new Rect(7, 8, 3, 1), -6, -6),
                ErrorCode.OCCUPIED,
                new Scatter(100, new Rect(5, 5, 2, 2)),
                ErrorCode.OVER_BUDGET,
                new Restore(Moment.START),
                ErrorCode.WRONG_PHASE,
                new ChangeRule(Rule.parse("B2/S")),
                ErrorCode.WRONG_PHASE,
                new Profile(null, 2),
                ErrorCode.FORBIDDEN);

        tries.forEach((command, code) -> assertRefused(() -> table.send(command), code));
        table.send(new EraseArea(new Rect(0, 0, 5, 5))).send(new MoveArea(new Rect(2, 2, 2, 2), 1, 1));
        table.send(new Place(CellList.copyOf(cells -> cells.visit(0, 11, 5)), CellList.of(2, 2)));

        assertThat(table.status().drawing().size()).isEqualTo(4);
        PuzzleTable.checkInvariants(PUZZLE, table.status(), table.game());
        assertThat(table.send(new Clear()).game().board().population().total()).isEqualTo(4);
    }

    @Test
    void aVastScatterIsRefusedBeforeItIsPainted() {
        PuzzleTable plane =
                new PuzzleTable(PuzzleTable.read("{'title':'T','board':{'topology':'plane'},'goal':{'kind':'still'}}"));

        assertRefused(() -> plane.send(new Scatter(50, new Rect(0, 0, 1 << 29, 1 << 29))), ErrorCode.OVER_BUDGET);
        assertRefused(() -> plane.send(new Toggle(512, 0)), ErrorCode.OUTSIDE_HOME);
    }

    @Test
    void friendsShareOneBudgetWhichNoRedoPasses() {
        table.join("p2");
        table.draw(BLINKER).send(Undo.OWN).send("p2", new Place(CellList.of(0, 9, 1, 9), CellList.EMPTY));

        assertRefused(() -> table.send(new Redo()), ErrorCode.OVER_BUDGET);
        table.send("p2", Undo.ofEdit(table.game().moment().edit())).send(new Redo());

        assertThat(CellSet.of(table.status().drawing())).isEqualTo(CellSet.of(BLINKER));
    }

    @Test
    void theBestAnswerStandsAndAVerdictKnowsThatItIsOld() {
        table.draw(BLINKER).send(new Toggle(0, 11)).submit();
        assertThat(table.send(Undo.OWN).status().changed()).isTrue();
        assertThat(table.submit().changed()).isFalse();
        assertThat(table.send(new Reset()).status().changed()).isFalse();

        PuzzleStatus status = table.send(new Clear()).submit();

        assertThat(status.solved()).isFalse();
        assertThat(table.game().mode().outcome()).hasValue(new PuzzleOutcome(3, 3));
    }

    @Test
    void anAnswerIsJudgedAsSubmittedWhileAFriendDrawsOn() {
        table.join("p2");
        DeferredCommand.Work work =
                table.draw(BLINKER).game().plan(table.game().roster().get("p1"), new Submit());
        table.send("p2", new Toggle(0, 11));

        PuzzleStatus status = table.accept("p1", table.game().complete(PuzzleTable.work(work)))
                .status();

        assertThat(status.solved()).isTrue();
        assertThat(status.best()).isEqualTo(3);
        assertThat(status.changed()).isTrue();
    }

    @Test
    void thoseWhoDrewOrAreThereHaveSolvedIt() {
        Stream.of("drew", "passed", "there", "removed").forEach(table::join);
        table.send("drew", new Place(BLINKER, CellList.EMPTY)).send("removed", new EraseArea(new Rect(0, 0, 1, 1)));
        table.game().apply(new Event.Left("drew"));
        table.game().apply(new Event.Left("passed"));
        table.game().apply(new Event.Joined("watches", "W", Player.SPECTATOR, "token", "key watches"));
        PuzzleTable reloaded =
                new PuzzleTable(table.send(new Remove("removed")).game().checkpoint());

        reloaded.submit();

        assertThat(reloaded.game().mode().solvedPuzzle())
                .hasValue(new SolvedPuzzle(1, "test", 3, List.of("key drew", "key p1", "key there")));
    }

    private static void assertRefused(Runnable command, ErrorCode code) {
        assertThatThrownBy(command::run)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }
}
