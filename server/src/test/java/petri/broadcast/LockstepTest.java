package petri.broadcast;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import petri.Golden;
import petri.Seeds;
import petri.game.Moment;
import petri.life.Board;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.protocol.BinaryFrameReader;
import petri.protocol.Json;
import petri.protocol.LockstepWriter;

class LockstepTest {
    private static final int ANY_SIZE = Integer.MAX_VALUE;

    private static final List<Rule> RULES_TO_CHANGE_TO =
            Stream.of("Life", "23/3/9", "12/34/4", "B2/S34H").map(Rule::parse).toList();

    @Test
    void aReplicaFollowsAnyBoardHoweverTheFramesAreBatched() {
        Seeds.forEach(150, random -> {
            Board board = new Board(Soups.anyWorld(random));
            Board replica = new Board(board.world());
            BinaryFrameReader reader = new BinaryFrameReader(replica);
            play(board, RULES_TO_CHANGE_TO, random, message -> {
                assertThat(reader.apply(ByteBuffer.wrap(message))).isEqualTo(BinaryFrameReader.Outcome.APPLIED);
                assertThat(CellList.copyOf(replica)).isEqualTo(CellList.copyOf(board));
            });
        });
    }

    @Test
    void theChecksumIsTheOneThatTheManualDefines() {
        Seeds.forEach(100, random -> {
            Board board = new Board(Soups.anyWorld(random));
            play(
                    board,
                    List.of(),
                    random,
                    message -> assertThat(board.lockstepChecksum()).isEqualTo(plainChecksum(board)));
        });
    }

    @Test
    void aReplicaWithOneWrongCellNoticesAtTheNextMessage() {
        Board board = new Board(World.torus(100, 100));
        Board replica = new Board(board.world());
        CellList.of(1, 1, 2, 1, 1, 2, 2, 2).forEach((x, y, colour) -> board.set(x, y, 1));
        BinaryFrameReader reader = new BinaryFrameReader(replica);
        FrameSource frames = new FrameSource(board, 0, Moment.START, ANY_SIZE);
        reader.apply(ByteBuffer.wrap(frames.snapshot().whole()));

        replica.set(1, 1, 2);
        board.step();

        frames.advance(
                new Moment(1, 0),
                frame -> assertThat(reader.apply(ByteBuffer.wrap(frame.lockstep())))
                        .isEqualTo(BinaryFrameReader.Outcome.DIVERGED));
    }

    @Test
    void theStreamsThatThePageIsHeldToAreTheServersOwn() throws IOException {
        assertStreams(
                "lockstep.json",
                List.of(),
                World.torus(70, 65),
                new World(Topology.WALLED, 66, 70, Rule.parse("B36/S23")),
                World.plane(Rule.LIFE));
    }

    @Test
    void soAreThoseOfTheOtherFamilies() throws IOException {
        assertStreams(
                "rule-lockstep.json",
                RULES_TO_CHANGE_TO,
                new World(Topology.TORUS, 70, 65, Rule.parse("12/34/3")),
                new World(Topology.WALLED, 66, 70, Rule.parse("34/2/6H")),
                World.plane(Rule.parse("B3/S2-i34q")));
    }

    private static void assertStreams(String file, List<Rule> laterRules, World... worlds) throws IOException {
        List<Map<String, Object>> streams = new ArrayList<>();
        for (World world : worlds) {
            Board board = new Board(world);
            List<Map<String, Object>> messages = new ArrayList<>();
            play(board, laterRules, new Random(streams.size()), message -> {
                List<int[]> cells = new ArrayList<>();
                board.forEach((x, y, colour) -> cells.add(new int[] {x, y, colour}));
                messages.add(new TreeMap<>(Map.of("binary", message, "cells", cells)));
            });
            String topology = world.topology().name().toLowerCase(Locale.ROOT);
            streams.add(new TreeMap<>(Map.of(
                    "name",
                    topology,
                    "topology",
                    topology,
                    "width",
                    world.width(),
                    "height",
                    world.height(),
                    "rule",
                    world.rule().toString(),
                    "messages",
                    messages)));
        }

        Golden.assertMatches(file, Json.MAPPER.writeValueAsString(Map.of("streams", streams)) + "\n");
    }

    /** A snapshot, then messages of one to three frames. A frame has edits, generations, or both, and an edit may change the rule. */
    private static void play(Board board, List<Rule> laterRules, Random random, Consumer<byte[]> viewer) {
        Rect area = Soups.nearSeam(random);
        Soups.sprinkleStates(board.world(), area, 2, random, board::set);
        Moment moment = new Moment(5_000_000_000L, 1);
        FrameSource frames = new FrameSource(board, 0, moment, ANY_SIZE);
        viewer.accept(frames.snapshot().whole());
        for (int message = 0; message < 8; message++) {
            LockstepWriter batch = new LockstepWriter();
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                int edits = random.nextInt(3) == 0 ? 1 + random.nextInt(2) : 0;
                int generations = edits == 0 || random.nextInt(4) == 0 ? 1 + random.nextInt(3) : 0;
                IntStream.range(0, generations).forEach(i -> board.step());
                if (edits > 0) {
                    if (!laterRules.isEmpty() && random.nextBoolean()) {
                        board.setRule(laterRules.get(random.nextInt(laterRules.size())));
                    }
                    int colours = 1 + random.nextInt(10);
                    Soups.sprinkleStates(
                            board.world(),
                            area,
                            colours,
                            random,
                            (x, y, colour) -> board.set(x, y, Cell.colour(colour) == 10 ? 0 : colour));
                }
                moment = new Moment(moment.generation() + generations, moment.edit() + edits);
                frames.advance(moment, frame -> frame.addTo(batch));
            }
            viewer.accept(frames.finish(batch));
        }
    }

    private static int plainChecksum(Board board) {
        Map<List<Integer>, Integer> runs = new HashMap<>();
        board.forEach((x, y, value) -> IntStream.concat(
                        IntStream.of(Cell.colour(value)),
                        IntStream.range(16, 24).filter(plane -> (Cell.age(value) >> (plane - 16) & 1) != 0))
                .forEach(plane ->
                        runs.merge(List.of(Math.floorDiv(x, 32), y, plane), 1 << Math.floorMod(x, 32), Integer::sum)));
        int sum = 0;
        for (Map.Entry<List<Integer>, Integer> run : runs.entrySet()) {
            List<Integer> at = run.getKey();
            int a = run.getValue() * 0x2C1B3C6D
                    + at.get(0) * 0x9E3779B1
                    + at.get(1) * 0x85EBCA77
                    + at.get(2) * 0xC2B2AE3D;
            int b = (a ^ (a >>> 15)) * 0x297A2D39;
            sum += b ^ (b >>> 15);
        }
        return sum;
    }
}
