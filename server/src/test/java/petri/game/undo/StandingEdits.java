package petri.game.undo;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import petri.game.Event;
import petri.game.Game;
import petri.game.command.CellChange;
import petri.game.command.ChangeRule;
import petri.game.command.Clear;
import petri.game.command.Edit;
import petri.game.command.EraseArea;
import petri.game.command.Place;
import petri.game.command.RestorePatch;
import petri.game.command.UndoOutcome;
import petri.life.Board;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;

/** The contract of undo, written the slow way: every edit is kept as plain cells, and replayed from the room's start. */
public final class StandingEdits {
    private record Done(
            long generation,
            String player,
            long stroke,
            BiPredicate<Integer, Integer> erased,
            Map<List<Integer>, Integer> set) {}

    private record RuleChange(long generation, Rule rule) {}

    private final NavigableMap<Long, Done> edits = new TreeMap<>();
    /** By the number of the edit from which each holds. */
    private final NavigableMap<Long, RuleChange> rules = new TreeMap<>();

    private final Set<Long> undone = new HashSet<>();
    private final Map<String, Deque<List<Long>>> redo = new HashMap<>();

    /** Applies an event to a sandbox that started empty. After an undo or a redo, its board must equal the replay. */
    public void apply(Game game, Event event) {
        rules.putIfAbsent(0L, new RuleChange(0, game.board().world().rule()));
        if (event instanceof Event.Accepted accepted && accepted.command() instanceof ChangeRule change) {
            game.apply(event);
            if (!change.rule().equals(rules.lastEntry().getValue().rule())) {
                rules.put(game.moment().edit(), new RuleChange(game.generation(), change.rule()));
            }
            return;
        }
        if (!(event instanceof Event.Accepted accepted) || !(accepted.command() instanceof CellChange)) {
            game.apply(event);
            return;
        }
        Map<List<Integer>, Integer> before = cellsOf(game.board());
        game.apply(event);
        Deque<List<Long>> undos = redo.computeIfAbsent(accepted.player(), player -> new ArrayDeque<>());
        if (accepted.command() instanceof UndoOutcome outcome) {
            if (outcome.stand()) {
                assertThat(outcome.edits()).isEqualTo(undos.pop());
                undone.removeAll(outcome.edits());
            } else {
                undos.push(outcome.edits());
                undone.addAll(outcome.edits());
            }
            assertThat(CellList.copyOf(game.board()))
                    .isEqualTo(replay(game.board().world(), game.generation()));
        } else {
            undos.clear();
            edits.put(game.moment().edit(), describe(game, accepted, before));
        }
    }

    /** The standing edits of a player's latest stroke that has any. */
    public List<Long> latestStrokeOf(String player) {
        List<Long> own = standingOf(player);
        return own.stream()
                .filter(number -> edits.get(number).stroke()
                        == edits.get(own.get(own.size() - 1)).stroke())
                .toList();
    }

    public List<Long> standingOf(String player) {
        return edits.keySet().stream()
                .filter(number -> edits.get(number).player().equals(player) && stands(number))
                .toList();
    }

    public boolean stands(long number) {
        return edits.containsKey(number) && !undone.contains(number);
    }

    public List<Long> latestUndoOf(String player) {
        return requireNonNullElse(redo.getOrDefault(player, new ArrayDeque<>()).peek(), List.of());
    }

    private Done describe(Game game, Event.Accepted event, Map<List<Integer>, Integer> before) {
        World world = game.board().world();
        Edit edit = (Edit) event.command();
        int own = game.roster().get(event.player()).colour();
        Map<List<Integer>, Integer> after = cellsOf(game.board());
        Map<List<Integer>, Integer> set = new HashMap<>();
        BiPredicate<Integer, Integer> erased = (x, y) -> false;
        if (edit instanceof Place place) {
            place.erase().forEach((x, y, colour) -> set.put(List.of(world.wrapX(x), world.wrapY(y)), Colours.DEAD));
            place.cells()
                    .forEach((x, y, colour) ->
                            set.put(List.of(world.wrapX(x), world.wrapY(y)), colour == 0 ? own : colour));
        } else if (edit instanceof EraseArea erase) {
            erased = (x, y) -> contains(world, erase.area(), x, y);
        } else if (edit instanceof Clear || edit instanceof RestorePatch) {
            erased = (x, y) -> true;
            set.putAll(after);
        } else {
            Stream.concat(before.keySet().stream(), after.keySet().stream())
                    .filter(cell -> !Objects.equals(before.get(cell), after.get(cell)))
                    .forEach(cell -> set.put(cell, after.getOrDefault(cell, Colours.DEAD)));
        }
        long stroke = edits.descendingKeySet().stream()
                .filter(number -> edits.get(number).player().equals(event.player()))
                .findFirst()
                .filter(number -> edit.continues() && stands(number))
                .map(number -> edits.get(number).stroke())
                .orElse(game.moment().edit());
        return new Done(game.generation(), event.player(), stroke, erased, set);
    }

    private CellList replay(World world, long untilGeneration) {
        Board board = new Board(world);
        long generation = 0;
        for (long number : Stream.concat(edits.keySet().stream(), rules.keySet().stream())
                .sorted()
                .toList()) {
            Done edit = edits.get(number);
            for (; generation < (edit == null ? rules.get(number).generation() : edit.generation()); generation++) {
                board.step();
            }
            if (edit == null) {
                board = under(rules.get(number).rule(), board);
            } else if (stands(number)) {
                overwrite(board, edit);
            }
        }
        for (; generation < untilGeneration; generation++) {
            board.step();
        }
        return CellList.copyOf(board);
    }

    private static Board under(Rule rule, Board before) {
        Board after = new Board(before.world().withRule(rule));
        before.forEach(after::set);
        return after;
    }

    private static void overwrite(Board board, Done edit) {
        CellList.copyOf(board)
                .forEach((x, y, colour) -> board.set(x, y, edit.erased().test(x, y) ? Colours.DEAD : colour));
        edit.set().forEach((cell, colour) -> board.set(cell.get(0), cell.get(1), colour));
    }

    static boolean contains(World world, Rect area, int x, int y) {
        return world.topology() == Topology.TORUS
                ? world.wrapX((long) x - area.x()) < area.width() && world.wrapY((long) y - area.y()) < area.height()
                : area.contains(x, y);
    }

    static Map<List<Integer>, Integer> cellsOf(Cells cells) {
        Map<List<Integer>, Integer> map = new HashMap<>();
        cells.forEach((x, y, colour) -> map.put(List.of(x, y), colour));
        return map;
    }
}
