package petri.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import petri.client.Replica;
import petri.error.ErrorCode;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.command.Clear;
import petri.game.command.Command;
import petri.game.command.Effect;
import petri.game.command.EraseArea;
import petri.game.command.Jump;
import petri.game.command.MoveArea;
import petri.game.command.Pause;
import petri.game.command.Place;
import petri.game.command.Redo;
import petri.game.command.Restore;
import petri.game.command.Run;
import petri.game.command.Scatter;
import petri.game.command.Speed;
import petri.game.command.Stamp;
import petri.game.command.Step;
import petri.game.command.Toggle;
import petri.game.command.Undo;
import petri.game.puzzle.Judgement;
import petri.game.puzzle.Puzzle;
import petri.game.puzzle.PuzzleMode;
import petri.game.puzzle.PuzzleSettings;
import petri.game.puzzle.PuzzleStatus;
import petri.game.puzzle.PuzzleTable;
import petri.game.puzzle.Reset;
import petri.game.puzzle.Submit;
import petri.game.settings.Settings;
import petri.life.CellList;
import petri.life.Rect;

/** A puzzle of any topology with a zone and a small budget, which chance can solve. */
final class PuzzleScenario implements Scenario {
    private static final List<String> GOALS = List.of(
            "{'kind':'still','within':40}",
            "{'kind':'all','goals':[{'kind':'draw','least':3},{'kind':'live','generations':30}]}",
            "{'kind':'predict'}");

    private final Random random;
    private final Coverage coverage;
    private final Puzzle puzzle;

    PuzzleScenario(Random random, Coverage coverage) {
        this.random = random;
        this.coverage = coverage;
        puzzle = PuzzleTable.read("""
                {'title':'Simulated','board':{'topology':'%s','width':70,'height':14},'start':[{'x':4,'y':3,'rle':'3o!'},{'x':65,'y':3,'rle':'2o$2o!'}],
                'zones':[{'x':2,'y':2,'width':8,'height':7}],'budget':12,'goal':%s}""".formatted(
                List.of("torus", "walled", "plane").get(random.nextInt(3)), GOALS.get(random.nextInt(GOALS.size()))));
    }

    @Override
    public Settings settings() {
        return new PuzzleSettings(puzzle, "simulated").forRoom();
    }

    @Override
    public int players() {
        return 3;
    }

    @Override
    public Command anyCommand(Replica sender) {
        int x = 1 + random.nextInt(9);
        int y = 1 + random.nextInt(8);
        Moment now = sender.frame().moment();
        return switch (random.nextInt(26)) {
            case 0, 1, 2 -> new Run();
            case 3 -> new Pause();
            case 4 -> new Step(1 + random.nextInt(20));
            case 5 -> new Jump(now.generation() + 1 + random.nextInt(40));
            case 6 -> new Speed(1 + random.nextInt(100));
            case 7 -> new Reset();
            case 8, 9, 10 -> new Submit();
            case 11, 12 -> Undo.OWN;
            case 13 -> Undo.ofEdit(1 + random.nextLong(now.edit() + 1));
            case 14 -> new Redo();
            case 15 -> new Clear();
            case 16 -> new EraseArea(new Rect(x, y, 3, 3));
            case 17 -> new MoveArea(new Rect(x, y, 3, 3), random.nextInt(5) - 2, 1);
            case 18 -> new Restore(Moment.endOf(random.nextLong(now.generation() + 1)));
            case 19 -> new Scatter(35, new Rect(x, y, 3, 3));
            case 20 -> new Place(GLIDER.shifted(x, y), CellList.of(x, y));
            case 21 -> new Stamp(SandboxScenario.UPLOAD, x, y, random.nextBoolean(), random.nextInt(4));
            default -> new Toggle(x, y);
        };
    }

    @Override
    public void checkReplica(Replica replica, Game expected) {
        assertThat(replica.latest(PuzzleStatus.class)).hasValue(statusOf(expected));
    }

    @Override
    public void noteEvent(Event event, Game game) {
        PuzzleStatus status = statusOf(game);
        PuzzleTable.checkInvariants(puzzle, status, game);
        Effect effect = event instanceof Event.Accepted accepted ? accepted.command() : null;
        coverage.note("a solved puzzle", effect instanceof Judgement && status.solved());
        coverage.note("a failed attempt", effect instanceof Judgement && !status.solved());
        coverage.note(
                "an edit while an answer is judged", effect instanceof Judgement judgement && judgement.changed());
        coverage.note(
                "a full budget", event instanceof Event.Refused refused && refused.code() == ErrorCode.OVER_BUDGET);
        coverage.note("a jump", event instanceof Event.Jumped);
        coverage.note(
                "a puzzle reloaded past its start",
                event instanceof Event.AllDisconnected && game.generation() > status.startedAt());
    }

    private static PuzzleStatus statusOf(Game game) {
        return ((PuzzleMode) game.mode()).status();
    }
}
