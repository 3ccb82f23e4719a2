package petri.simulation;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import petri.client.Replica;
import petri.error.ErrorCode;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.command.CellChange;
import petri.game.command.ChangeRule;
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
import petri.game.command.RestorePatch;
import petri.game.command.Run;
import petri.game.command.Scatter;
import petri.game.command.Speed;
import petri.game.command.Stamp;
import petri.game.command.Step;
import petri.game.command.Toggle;
import petri.game.command.Undo;
import petri.game.command.UndoOutcome;
import petri.game.sandbox.SandboxSettings;
import petri.game.settings.Settings;
import petri.game.undo.StandingEdits;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.limits.Limit;
import petri.limits.Limits;

/** A sandbox of any topology, under one of several rules. */
final class SandboxScenario implements Scenario {
    static final String UPLOAD = "glider";

    private static final List<Rule> CALM_RULES = List.of(Rule.LIFE, Rule.parse("B36/S23"), Rule.parse("B3678/S34678"));
    private static final Rule FADING_RULE = Rule.parse("23/3/5");
    private static final Rule EXPLOSIVE_RULE = Rule.parse("B2/S");
    /** None of them explodes, and their numbers of states go up and down. */
    private static final List<Rule> LATER_RULES =
            List.of(Rule.LIFE, FADING_RULE, Rule.parse("23/3/3"), Rule.parse("B3/S2-i34q"), Rule.parse("B3/S23H"));

    private static final int PLANE_SIDE = 100;

    private final Random random;
    private final Coverage coverage;
    private final World world;
    private final StandingEdits standing = new StandingEdits();
    private boolean reloadedSinceEdit;

    SandboxScenario(Limits limits, Random random, Coverage coverage) {
        this.random = random;
        this.coverage = coverage;
        Topology topology = Topology.values()[random.nextInt(Topology.values().length)];
        // To fill a plane of the default size would take too long.
        boolean mayExplode = topology != Topology.PLANE || limits.changed().containsKey(Limit.PLANE_TILES);
        Rule rule = mayExplode && random.nextInt(3) < (topology == Topology.PLANE ? 2 : 1)
                ? EXPLOSIVE_RULE
                : CALM_RULES.get(random.nextInt(CALM_RULES.size()));
        int width = 10 + random.nextInt(130);
        world = new World(topology, width, 10 + random.nextInt(20), width % 4 == 0 ? FADING_RULE : rule);
        Stream.of(Topology.values()).forEach(any -> coverage.note("a sandbox that is " + any, any == topology));
        Stream.concat(CALM_RULES.stream(), Stream.of(EXPLOSIVE_RULE, FADING_RULE))
                .forEach(any -> coverage.note("a sandbox under " + any, any.equals(world.rule())));
    }

    @Override
    public Settings settings() {
        return SandboxSettings.forRoom("Simulated", world);
    }

    @Override
    public int players() {
        return 3;
    }

    @Override
    public Command anyCommand(Replica sender) {
        int x = random.nextInt(world.bounded() ? world.width() + 2 : PLANE_SIDE);
        int y = random.nextInt(12);
        return switch (random.nextInt(sender.welcome().host() ? 26 : 24)) {
            case 15, 16 -> Undo.OWN;
            case 17 -> Undo.ofEdit(1 + random.nextLong(sender.frame().moment().edit() + 1));
            case 18, 19 -> new Redo();
            case 20 -> new EraseArea(new Rect(x / 2, 0, 5, 8));
            case 21 -> new MoveArea(new Rect(x / 2, 0, 5, 8), y - 6, 1);
            case 0 -> new Run();
            case 1 -> new Pause();
            case 2 -> new Step(1 + random.nextInt(20));
            case 22 -> new Jump(sender.frame().moment().generation() + 1 + random.nextInt(40));
            case 23, 24, 25 -> new ChangeRule(laterRule());
            case 3 -> new Speed(1 + random.nextInt(100));
            case 4 -> new Clear();
            case 5 ->
                new Restore(Moment.endOf(random.nextLong(sender.frame().moment().generation() + 5)));
            case 6, 7 -> new Scatter(35, new Rect(x / 2, 0, 8, 8));
            case 8, 9 -> new Place(GLIDER.shifted(x, y), CellList.of(x, y));
            case 10 -> new Stamp(UPLOAD, x, y, random.nextBoolean(), random.nextInt(4));
            default -> new Toggle(x, y);
        };
    }

    /** A plane that explodes goes on with that, until it is full. */
    private Rule laterRule() {
        return !world.bounded() && world.rule().equals(EXPLOSIVE_RULE)
                ? EXPLOSIVE_RULE
                : LATER_RULES.get(random.nextInt(LATER_RULES.size()));
    }

    @Override
    public void apply(Event event, Game game) {
        standing.apply(game, event);
    }

    @Override
    public void noteEvent(Event event, Game game) {
        Effect effect = event instanceof Event.Accepted accepted ? accepted.command() : null;
        coverage.note("an undo while running", effect instanceof UndoOutcome && game.isRunning());
        coverage.note(
                "an undo of an edit from before a reload",
                effect instanceof UndoOutcome undo && !undo.stand() && reloadedSinceEdit);
        coverage.note("a redo after a reload", effect instanceof UndoOutcome redo && redo.stand() && reloadedSinceEdit);
        reloadedSinceEdit =
                event instanceof Event.AllDisconnected || (reloadedSinceEdit && !(effect instanceof CellChange));
        coverage.note("a change of rule while running", effect instanceof ChangeRule && game.isRunning());
        coverage.note(
                "an undo across a change of rule",
                effect instanceof UndoOutcome undo
                        && game.timeline().marks().stream()
                                .anyMatch(mark -> mark.rule() != null
                                        && mark.before().edit() >= undo.edits().get(0)));
        coverage.note("a jump", event instanceof Event.Jumped);
        coverage.note("a full plane", event instanceof Event.Halted);
        coverage.note("a restore", effect instanceof RestorePatch);
        coverage.note(
                "a restore of a pruned moment",
                event instanceof Event.Refused refused && refused.code() == ErrorCode.PRUNED);
        coverage.note("a running sandbox reloaded", event instanceof Event.AllDisconnected && game.isRunning());
    }
}
