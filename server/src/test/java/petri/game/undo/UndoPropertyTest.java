package petri.game.undo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import petri.Seeds;
import petri.error.Refusal;
import petri.game.Checkpoint;
import petri.game.Event;
import petri.game.Game;
import petri.game.Moment;
import petri.game.command.ChangeRule;
import petri.game.command.Clear;
import petri.game.command.DeferredCommand;
import petri.game.command.Effect;
import petri.game.command.EraseArea;
import petri.game.command.MoveArea;
import petri.game.command.Place;
import petri.game.command.Redo;
import petri.game.command.Restore;
import petri.game.command.SeededScatter;
import petri.game.command.Toggle;
import petri.game.command.Undo;
import petri.game.command.UndoOutcome;
import petri.game.sandbox.SandboxSettings;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.TiledCells;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;

/** Random edits, steps, changes of rule, undos and redos by several players, some of them while an undo is being worked on. */
class UndoPropertyTest {
    private static final List<String> PLAYERS = List.of("p1", "p2", "p3");
    private static final List<Rule> RULES =
            Stream.of("Life", "23/3/9", "23/3/4", "tlife").map(Rule::parse).toList();

    @Test
    void theBoardEqualsAPlainReplayOfTheEditsThatStand() {
        Seeds.forEach(45, random -> new Trial(random).play());
    }

    private static final class Trial implements DeferredCommand.Sources {
        private final Random random;
        private final World world;
        private final StandingEdits model = new StandingEdits();
        private final List<BoardImage> past = new ArrayList<>(List.of(BoardImage.EMPTY));
        private Game game;
        private long lastId;

        Trial(Random random) {
            this.random = random;
            world = new World(
                    Topology.values()[random.nextInt(3)], 30 + random.nextInt(60), 30 + random.nextInt(50), Rule.LIFE);
            game = new Game(Checkpoint.initial(SandboxSettings.forRoom("", world), BoardImage.EMPTY));
            PLAYERS.forEach(id -> game.apply(new Event.Joined(id, id, 1 + PLAYERS.indexOf(id), id)));
        }

        void play() {
            for (int i = 0; i < 70; i++) {
                switch (random.nextInt(12)) {
                    case 0, 1 -> revise(Undo.OWN, model::latestStrokeOf);
                    case 2 -> revise(new Redo(), model::latestUndoOf);
                    case 3 -> undoOneOrAll();
                    case 4 -> game = new Game(game.checkpoint());
                    default -> editOrStep();
                }
            }
        }

        private void undoOneOrAll() {
            long number = 1 + random.nextLong(game.moment().edit() + 2);
            String target = anyPlayer();
            if (random.nextInt(3) > 0) {
                revise(Undo.ofEdit(number), sender -> model.stands(number) ? List.of(number) : List.of());
            } else {
                revise(
                        new Undo(null, target, number),
                        sender -> model.standingOf(target).stream()
                                .filter(edit -> edit >= number)
                                .toList());
            }
        }

        private void revise(DeferredCommand command, Function<String, List<Long>> expectedEdits) {
            String sender = anyPlayer();
            List<Long> expected = expectedEdits.apply(sender);
            if (expected.isEmpty()) {
                assertThatThrownBy(() -> game.plan(game.roster().get(sender), command))
                        .isInstanceOf(Refusal.class);
                return;
            }
            DeferredCommand.Completion completion = work(sender, command);
            for (int meanwhile = random.nextInt(3); meanwhile > 0; meanwhile--) {
                editOrStep(PLAYERS.get((PLAYERS.indexOf(sender) + 1) % PLAYERS.size()));
            }
            UndoOutcome outcome = (UndoOutcome) game.complete(completion);
            assertThat(outcome.edits()).isEqualTo(expected);
            // From the journal, an outcome comes without its bases.
            apply(
                    sender,
                    random.nextBoolean()
                            ? outcome
                            : new UndoOutcome(outcome.edits(), outcome.stand(), outcome.patch(), List.of()));
        }

        private DeferredCommand.Completion work(String sender, DeferredCommand command) {
            DeferredCommand.Work work = game.plan(game.roster().get(sender), command);
            return Stream.generate(() -> work.run(this))
                    .flatMap(Optional::stream)
                    .findFirst()
                    .orElseThrow();
        }

        private void editOrStep() {
            editOrStep(anyPlayer());
        }

        private void editOrStep(String sender) {
            Rect area = new Rect(
                    random.nextInt(80) - 15, random.nextInt(80) - 15, 1 + random.nextInt(25), 1 + random.nextInt(25));
            switch (random.nextInt(15)) {
                case 0, 1 -> edit(sender, new Toggle(area.x(), area.y()));
                case 2, 3, 4 -> edit(sender, new Place(cellsIn(area), cellsIn(area), random.nextBoolean()));
                case 5 -> edit(sender, new SeededScatter(35, area, random.nextLong()));
                case 6 -> edit(sender, random.nextBoolean() ? new Clear() : restored(sender));
                case 7 -> erase(sender, area);
                case 8 -> move(sender, new MoveArea(area, random.nextInt(41) - 20, random.nextInt(41) - 20));
                case 9 -> step(520);
                case 10 -> edit(sender, new ChangeRule(RULES.get(random.nextInt(RULES.size()))));
                default -> step(1 + random.nextInt(10));
            }
        }

        private void erase(String sender, Rect area) {
            Map<List<Integer>, Integer> expected = StandingEdits.cellsOf(game.board());
            expected.keySet().removeIf(cell -> StandingEdits.contains(world, area, cell.get(0), cell.get(1)));
            if (edit(sender, new EraseArea(area))) {
                assertThat(StandingEdits.cellsOf(game.board())).isEqualTo(expected);
            }
        }

        private void move(String sender, MoveArea move) {
            Map<List<Integer>, Integer> expected = new HashMap<>();
            Map<List<Integer>, Integer> moved = new HashMap<>();
            game.board().forEach((x, y, colour) -> {
                if (StandingEdits.contains(world, move.area(), x, y)) {
                    moved.put(List.of(world.wrapX(x + move.dx()), world.wrapY(y + move.dy())), colour);
                } else {
                    expected.put(List.of(x, y), colour);
                }
            });
            expected.putAll(moved);
            if (edit(sender, move)) {
                assertThat(StandingEdits.cellsOf(game.board())).isEqualTo(expected);
            }
        }

        private Effect restored(String sender) {
            return game.complete(work(sender, new Restore(Moment.START)));
        }

        /** False if it reaches over a wall. */
        private boolean edit(String sender, Effect edit) {
            try {
                game.checkEffect(game.roster().get(sender), edit);
            } catch (Refusal refusal) {
                assertThat(world.topology()).isEqualTo(Topology.WALLED);
                return false;
            }
            apply(sender, edit);
            past.add(game.board().image());
            return true;
        }

        private void apply(String sender, Effect effect) {
            model.apply(game, new Event.Accepted(sender, ++lastId, effect));
        }

        private void step(int generations) {
            IntStream.range(0, generations).forEach(generation -> game.step(Integer.MAX_VALUE));
        }

        private CellList cellsIn(Rect area) {
            CellList.Builder cells = new CellList.Builder();
            for (int left = random.nextInt(random.nextBoolean() ? 8 : 300); left > 0; left--) {
                cells.add(
                        area.x() + random.nextInt((int) area.width()),
                        area.y() + random.nextInt((int) area.height()),
                        random.nextInt(3));
            }
            return cells.build();
        }

        private String anyPlayer() {
            return PLAYERS.get(random.nextInt(PLAYERS.size()));
        }

        @Override
        public BoardImage boardAt(Moment moment) {
            return past.get(random.nextInt(past.size()));
        }

        @Override
        public TiledCells upload(String handle) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int uploadTiles(String handle) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long replayBytes(Moment moment) {
            return 0;
        }

        @Override
        public int planeTileLimit() {
            return Integer.MAX_VALUE;
        }
    }
}
