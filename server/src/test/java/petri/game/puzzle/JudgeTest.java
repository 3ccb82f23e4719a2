package petri.game.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Seeds;
import petri.game.command.Step;
import petri.game.puzzle.goal.CellSet;
import petri.game.puzzle.goal.Fault;
import petri.game.puzzle.goal.Judge;
import petri.game.puzzle.goal.Verdict;
import petri.life.CellList;
import petri.pattern.read.PatternReader;
import petri.protocol.Json;

class JudgeTest {
    private static final Map<String, String> SHAPES = Map.ofEntries(
            Map.entry("dot", "o!"),
            Map.entry("corner", "2o$o!"),
            Map.entry("block", "2o$2o!"),
            Map.entry("blocks", "2o2b2o$2o2b2o!"),
            Map.entry("loaf", "b2o$o2bo$bobo$2bo!"),
            Map.entry("blinker", "3o!"),
            Map.entry("row4", "4o!"),
            Map.entry("row10", "10o!"),
            Map.entry("glider", "bo$2bo$3o!"),
            Map.entry("lwss", "bo2bo$o$o3bo$4o!"),
            Map.entry("rpentomino", "b2o$2o$bo!"),
            Map.entry("diehard", "6bo$2o$bo3b3o!"));

    private static final String TARGET = "'zone':{'x':30,'y':30,'width':6,'height':6}";

    /** Each shape is drawn at 20,20 on a plane. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'still'                                       | block      |
            'still'                                       | corner     | It changes: after one step, 1 new cell is born.
            'still'                                       | blinker    | 2 cells die and 2 new cells are born
            'still','within':1                            | corner     |
            'still','within':9                            | blinker    | It still changes after generation 9
            'still','within':9                            | dot        | Every cell is dead at generation 1
            'period','period':2                           | blinker    |
            'period','period':1                           | block      |
            'period','period':2                           | block      | It never changes
            'period','period':4                           | blinker    | It repeats every 2 generations, but it has to take exactly 4
            'period','period':4                           | glider     | it has moved
            'period','period':15                          | row10      | Generation 15 does not look like the start
            'period','period':15,'within':2               | row10      |
            'period','period':3,'within':2                | row10      | It repeats every 15 generations
            'period','period':2                           | dot        | Every cell is dead
            'travel'                                      | glider     |
            'travel'                                      | blinker    | It stays where it is
            'travel'                                      | rpentomino | never comes back
            'travel','direction':'southeast','speed':'2c/8','period':4 | glider |
            'travel','direction':'north'                  | glider     | It travels down and to the right, but it has to go straight up
            'travel','speed':'c/2'                        | glider     | It moves 1 cell every 4 generations, but it has to move 1 cell every 2
            'travel','speed':'c/2','direction':'west'     | lwss       |
            'travel','period':8                           | lwss       | every 4 generations, but that has to take exactly 8
            'live','generations':129                      | diehard    |
            'live','generations':130                      | diehard    | Every cell is dead at generation 130
            'live','generations':1103,'changing':true     | rpentomino |
            'live','generations':1104,'changing':true     | rpentomino | It settles down at generation 1,103
            'live','generations':10,'changing':true       | glider     | It only repeats itself
            'grow','population':319,'within':821          | rpentomino |
            'grow','population':320,'within':2000         | rpentomino | The most it has is 319 cells, at generation 821
            'grow','population':1,'within':5              | dot        | Every cell is dead
            'die','within':130                            | diehard    |
            'die','within':129                            | diehard    | 2 cells are still alive at generation 129
            'reach',TARGET,'within':40                    | glider     |
            'reach',TARGET,'within':20                    | glider     | No live cell has reached the target by generation 20
            'reach',TARGET,'within':90,'population':6     | glider     | never holds more than 5 live cells
            'reach',TARGET,'within':90,'colour':2         | glider     | No rival cell
            'reach',TARGET,'within':90,'colour':9         | glider     | No neutral cell
            'reach',TARGET,'within':90                    | dot        | Try something that travels
            'clear',TARGET,'generations':20               | glider     |
            'clear',TARGET,'generations':90               | glider     | the guarded zone has 1 live cell in it
            'clear',TARGET,'generations':90,'from':70     | glider     |
            'clear',TARGET,'generations':90,'colour':2    | glider     |
            'become','within':5,'pattern':[{'x':20,'y':20,'rle':'2o$2o!'}] | corner |
            'become','within':5,'pattern':[{'x':21,'y':20,'rle':'2o$2o!'}] | corner | closest at generation 1, with 4 cells wrong
            'become','within':5,'anywhere':true,'pattern':[{'x':0,'y':0,'rle':'bo$obo$obo$bo!'}] | row4 |
            'become','within':5,'anywhere':true,'pattern':[{'x':0,'y':0,'rle':'2o$2o!'}] | row4 | It ends up with 6 cells, and the pattern has 4
            'become','within':5,'pattern':[{'x':20,'y':20,'rle':'2o$2o!'}],'zone':{'x':19,'y':19,'width':4,'height':4} | blocks |
            'become','within':2,'from':2,'pattern':[{'x':21,'y':19,'rle':'o$o$o!'}] | blinker | at generation 2
            'all','goals':[{'kind':'still'},{'kind':'draw','least':7,'connected':true}] | loaf |
            'all','goals':[{'kind':'still'},{'kind':'draw','least':7}] | block | You drew 4 cells
            'all','goals':[{'kind':'still'},{'kind':'draw','least':7,'connected':true}] | blocks | separate pieces
            """)
    void aShapeIsJudged(String goal, String shape, String reason) {
        PuzzleStatus status =
                judge("'board':{'topology':'plane'}", goal.replace("TARGET", TARGET), shape(shape, 20, 20));

        assertThat(status.solved()).as(status.reason()).isEqualTo(reason == null);
        assertThat(status.goals()).allMatch(sentence -> sentence.matches("[A-Z0-9].*\\."));
        if (reason != null) {
            assertThat(status.reason()).contains(reason);
            assertThat(status.fault()).isNotNull();
        }
    }

    @Test
    void aFailureNamesItsGoalItsGenerationAndItsCells() {
        PuzzleStatus status = judge(
                "'par':4",
                "'all','goals':[{'kind':'live','generations':3},{'kind':'still'}]",
                CellList.of(4, 5, 5, 5, 6, 5));

        assertThat(status.fault()).isEqualTo(new Fault(1, 1, CellList.of(5, 4, 5, 6), CellList.of(4, 5, 6, 5), null));
    }

    @Test
    void shipsAndPatternsAreKnownAcrossATorussEdgesAndBesideAWall() {
        String torus = "'board':{'width':8,'height':8}";
        assertThat(judge(torus, "'travel','direction':'southeast'", shape("glider", 7, 6))
                        .solved())
                .isTrue();
        assertThat(judge(
                                torus,
                                "'become','within':1,'anywhere':true,'pattern':[{'x':0,'y':0,'rle':'2o$2o!'}]",
                                shape("corner", 7, 7))
                        .solved())
                .isTrue();
        assertThat(judge(torus, "'draw','least':4,'connected':true", shape("block", 7, 7))
                        .solved())
                .isTrue();
        assertThat(judge("'board':{'topology':'walled','width':8,'height':8}", "'travel'", shape("glider", 5, 5))
                        .solved())
                .isTrue();
    }

    /** Two still lifes, with any gap between them, are drawn anywhere and any way round on a small torus. */
    @Test
    void aPatternIsKnownAnywhereOnATorusHoweverMuchOfItItSpans() {
        Seeds.forEach(60, random -> {
            int gap = 2 + random.nextInt(6);
            CellList pair = blockAndLoaf(gap);
            String torus = "'board':{'width':15,'height':15}";
            String goal = "'become','within':1,'anywhere':true,'pattern':" + Json.write(pair);
            boolean flip = random.nextBoolean();
            int turns = random.nextInt(4);
            int x = random.nextInt(15);
            int y = random.nextInt(15);

            assertThat(judge(torus, goal, pair.oriented(flip, turns).shifted(x, y))
                            .reason())
                    .isNull();
            assertThat(judge(
                                    torus,
                                    goal,
                                    blockAndLoaf(gap == 2 ? 3 : 2)
                                            .oriented(flip, turns)
                                            .shifted(x, y))
                            .reason())
                    .contains("in another shape");
        });
    }

    /** Turned upright, the two far cells of this row would fall on one place of the low torus. */
    @Test
    void aPatternIsNotKnownByATurnThatDoesNotFitItsTorus() {
        assertThat(judge(
                                "'board':{'width':20,'height':5,'rule':'B/S012345678'}",
                                "'become','within':1,'anywhere':true,'pattern':[[0,0],[1,0],[6,0]]",
                                CellList.of(3, 0, 3, 1, 12, 3))
                        .solved())
                .isFalse();
    }

    @Test
    void aPeriodSaysThatAShapeHasMovedOnlyIfItHas() {
        assertThat(judge("'board':{'width':40,'height':40}", "'period','period':4", shape("glider", 37, 37))
                        .reason())
                .contains("it has moved");
        assertThat(judge("'board':{'rule':'23/3/5'},'start':[[40,40,25]]", "'period','period':1", shape("block", 5, 5))
                        .reason())
                .contains("fading")
                .doesNotContain("moved");
    }

    @Test
    void coloursCountOnlyWhereAGoalAsksForThem() {
        String rival = "'start':[{'x':40,'y':40,'rle':'2o$2o!','colour':2}]";
        assertThat(judge(rival, "'outnumber','generations':9", shape("block", 5, 5))
                        .reason())
                .contains("you have 4 cells, and the other colours have 4");
        assertThat(judge(rival, "'outnumber','generations':9,'by':3", shape("loaf", 5, 5))
                        .solved())
                .isTrue();
        assertThat(judge(
                                rival,
                                "'outnumber','generations':9,'zone':{'x':0,'y':0,'width':9,'height':9}",
                                shape("block", 5, 5))
                        .solved())
                .isTrue();
        // The blinker's ends change colour.
        assertThat(judge("'start':[[4,5,2],[5,5,2]]", "'period','period':2", CellList.of(6, 5))
                        .solved())
                .isTrue();
    }

    @Test
    void aFadingCellIsAChange() {
        assertThat(judge("'board':{'rule':'23/3/5'},'start':[[40,40]]", "'still','within':1", shape("block", 5, 5))
                        .reason())
                .contains("still fading");
    }

    @Test
    void aPredictionIsToldOfOneSquareAtATime() {
        String board =
                "'start':[{'x':4,'y':5,'rle':'3o!'},{'x':20,'y':5,'rle':'3o!'}],'zones':[{'x':0,'y':0,'width':10,'height':10}]";

        PuzzleStatus unchanged = judge(board, "'predict'", CellList.of(4, 5, 5, 5, 6, 5));
        PuzzleStatus nearly = judge(board, "'predict'", CellList.of(5, 4, 5, 5));

        assertThat(unchanged.reason())
                .isEqualTo(
                        "The cell shown has 1 live neighbour, so it dies. Take its mark off. Then look for 3 more mistakes.");
        assertThat(unchanged.fault()).isEqualTo(new Fault(0, 0, CellList.of(4, 5), CellList.EMPTY, null));
        assertThat(nearly.reason())
                .contains("has 3 live neighbours, so a cell is born there. Mark it. The rest is right.");
        assertThat(judge(board, "'predict'", CellList.of(5, 4, 5, 5, 5, 6)).solved())
                .isTrue();
    }

    @Test
    void anEmptyAnswerFailsAlsoWhereThePuzzlesOwnCellsMeetTheGoal() {
        assertThat(new PuzzleTable(puzzle("'start':[{'x':4,'y':5,'rle':'3o!'}]", "'period','period':2"))
                        .submit()
                        .reason())
                .contains("draw some cells first");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'topology':'plane'", "'width':1024,'height':1024", "'width':256,'height':256"})
    void anExplosionIsJudgedInSlicesAndWithinTheBound(String board) {
        Puzzle puzzle = puzzle(
                "'board':{" + board + ",'rule':'B1/S1'}",
                "'reach','zone':{'x':0,'y':0,'width':256,'height':256},'within':10000,'population':50000");
        Judge judge = new Judge(puzzle.goal(), puzzle.attempt(shape("rpentomino", 128, 128)));

        Optional<Verdict> verdict = Optional.empty();
        while (verdict.isEmpty()) {
            long before = judge.work();
            verdict = judge.advance(30_000);
            assertThat(judge.work() - before).isLessThan(45_000);
        }

        assertThat(verdict.get().reason()).contains("too big to check");
        assertThat(judge.work()).isLessThan(1_020_000);
    }

    @Test
    void theCellsOfAFaultAreBounded() {
        assertThat(judge("'board':{'rule':'B1/S1'}", "'die','within':100", shape("rpentomino", 9, 9))
                        .fault()
                        .extra()
                        .size())
                .isEqualTo(100);
    }

    /** The page shows a failure by stepping the room, so the two must agree. */
    @Test
    void theJudgeAgreesWithTheRoomsOwnBoard() {
        Seeds.forEach(60, random -> {
            int period = 1 + random.nextInt(3);
            int within = random.nextInt(40);
            String board =
                    "'board':{'topology':'" + (random.nextBoolean() ? "torus" : "walled") + "','width':7,'height':6}";
            PuzzleTable table = new PuzzleTable(puzzle(board, "'period','period':" + period + ",'within':" + within));
            table.draw(CellList.of(random.ints(24, 0, 6).toArray()));
            List<CellSet> run = new ArrayList<>();
            for (int generation = 0; generation <= within + period; generation++) {
                run.add(CellSet.of(table.game().board()));
                table.send(new Step(1));
            }
            CellSet settled = run.get(within);
            boolean recurs =
                    !settled.isEmpty() && run.subList(within + 1, run.size()).indexOf(settled) == period - 1;

            assertThat(table.submit().solved()).isEqualTo(recurs);
        });
    }

    private static PuzzleStatus judge(String fields, String goal, CellList drawing) {
        return new PuzzleTable(puzzle(fields, goal)).draw(drawing).submit();
    }

    private static Puzzle puzzle(String fields, String goal) {
        return PuzzleTable.read("{'title':'T'," + fields + ",'goal':{'kind':" + goal + "}}");
    }

    private static CellList blockAndLoaf(int gap) {
        return CellList.copyOf(cells -> {
            shape("block", 0, 0).forEach(cells);
            shape("loaf", 2 + gap, 0).forEach(cells);
        });
    }

    private static CellList shape(String name, int x, int y) {
        return PatternReader.read(SHAPES.get(name).getBytes(UTF_8)).cells().shifted(x, y);
    }
}
