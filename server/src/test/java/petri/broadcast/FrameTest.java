package petri.broadcast;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.Golden;
import petri.Seeds;
import petri.game.Moment;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.Rect;
import petri.life.Soups;
import petri.life.World;
import petri.life.rule.Rule;
import petri.protocol.BinaryFrameReader;
import petri.protocol.FrameFormat;
import petri.protocol.Json;
import petri.protocol.TileView;

class FrameTest {
    private static final int ANY_SIZE = Integer.MAX_VALUE;

    @Test
    void aReplicaFollowsAnyBoardThroughAnyView() {
        Seeds.forEach(100, random -> {
            World world = Soups.anyWorld(random);
            Rect asked = new Rect(
                    random.nextInt(300) - 150,
                    random.nextInt(300) - 150,
                    1 + random.nextInt(140),
                    1 + random.nextInt(140));
            TileView view = random.nextBoolean() ? null : TileView.covering(world, asked);
            Board board = new Board(world);
            Board replica = new Board(world);
            BinaryFrameReader reader = new BinaryFrameReader(replica);
            FrameFormat format = random.nextBoolean() ? FrameFormat.BINARY : FrameFormat.STATES;
            play(board, random, frame -> {
                assertThat(reader.apply(ByteBuffer.wrap(
                                frame.encode(format, view).orElseThrow().bytes())))
                        .isEqualTo(BinaryFrameReader.Outcome.APPLIED);
                assertThat(reader.latest().population()).isEqualTo(board.population());
                Cells shown = within(board, view == null ? null : view.area());
                assertThat(CellList.copyOf(replica))
                        .isEqualTo(CellList.copyOf(format == FrameFormat.STATES ? shown : shown.live()));
            });
            if (view != null) {
                assertThat(within(board, view.area()).size())
                        .isGreaterThanOrEqualTo(within(board, asked).size());
            }
        });
    }

    @Test
    void aDiffKillsTheCellsOfATileThatThePlaneHasDroppedOrTakenAgain() {
        Board board = new Board(World.plane(Rule.LIFE));
        CellList.of(1, 1, 100, 1).forEach((x, y, colour) -> board.set(x, y, 1));
        FrameSource frames = new FrameSource(board, 0, Moment.START, ANY_SIZE);
        board.load(BoardImage.EMPTY);
        board.dropEmptyTiles();
        board.set(101, 1, 2);

        List<String> cells = new ArrayList<>();
        frames.advance(
                new Moment(0, 1),
                diff -> Api.parse(diff.encode(FrameFormat.JSON, null)
                                .orElseThrow()
                                .text())
                        .get("cells")
                        .forEach(cell -> cells.add(cell.toString())));
        assertThat(cells).containsExactlyInAnyOrder("[1,1,0]", "[100,1,0]", "[101,1,2]");
    }

    @Test
    void aViewCoversWhatWasAskedFor() {
        Seeds.forEach(300, random -> {
            World world = World.torus(3 + random.nextInt(300), 3);
            Rect asked = new Rect(random.nextInt(2000) - 1000, 0, 1 + random.nextInt(400), 1);
            Rect covered = TileView.covering(world, asked).area();
            assertThat(covered.width()).isLessThanOrEqualTo(world.width());
            assertThat(LongStream.range(asked.x(), asked.right()))
                    .allMatch(x -> world.wrapX(x - covered.x()) < covered.width());
        });
    }

    @Test
    void viewersShareOneEncodingAndATooLargeFrameHasNone() {
        Board board = Soups.soup(World.torus(256, 256), 2, 1);
        Frame frame = new FrameSource(board, 0, Moment.START, 2000).snapshot();
        Supplier<TileView> oneTile = () -> TileView.covering(board.world(), new Rect(70, 70, 5, 5));
        assertThat(frame.encode(FrameFormat.BINARY, oneTile.get()).orElseThrow())
                .isSameAs(frame.encode(FrameFormat.BINARY, oneTile.get()).orElseThrow());
        assertThat(frame.encode(FrameFormat.BINARY, null)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 100, 1000})
    void aSoupTakesUnderAByteForEachChangedCell(int generation) {
        Board board = Soups.soup(World.torus(256, 256), 2, 1);
        IntStream.range(0, generation).forEach(i -> board.step());
        FrameSource frames = new FrameSource(board, generation - 1, Moment.START, ANY_SIZE);
        board.step();
        frames.advance(new Moment(generation, 1), diff -> {
            int changes = Api.parse(
                            diff.encode(FrameFormat.JSON, null).orElseThrow().text())
                    .get("cells")
                    .size();
            assertThat(diff.encode(FrameFormat.BINARY, null).orElseThrow().bytes().length)
                    .isLessThanOrEqualTo(changes);
        });
    }

    @Test
    void theFramesThatThePageIsHeldToAreTheServersOwn() throws IOException {
        List<String> streams = new ArrayList<>();
        for (World world : List.of(World.torus(150, 70), World.plane(Rule.LIFE))) {
            for (TileView view : Arrays.asList(null, TileView.covering(world, new Rect(-10, -10, 30, 30)))) {
                List<String> frames = new ArrayList<>();
                play(
                        new Board(world),
                        new Random(streams.size()),
                        frame -> frames.add("{\"binary\":\""
                                + Base64.getEncoder()
                                        .encodeToString(frame.encode(FrameFormat.BINARY, view)
                                                .orElseThrow()
                                                .bytes())
                                + "\",\"json\":"
                                + frame.encode(FrameFormat.JSON, view)
                                        .orElseThrow()
                                        .text() + "}"));
                streams.add("{\"name\":\"" + world.topology() + (view == null ? "" : " with a view")
                        + "\",\"frames\":[\n" + String.join(",\n", frames) + "]}");
            }
        }
        Golden.assertMatches("frames.json", "{\"streams\":[\n" + String.join(",\n", streams) + "\n]}\n");
    }

    @Test
    void soAreTheFramesWithDyingCells() throws IOException {
        List<String> streams = new ArrayList<>();
        for (String rule : List.of("/2/3", "345/2/4", "23/3/256")) {
            Board board = new Board(World.plane(Rule.parse(rule)));
            List<String> frames = new ArrayList<>();
            play(
                    board,
                    new Random(streams.size()),
                    frame -> frames.add(Json.write(Json.MAPPER
                            .createObjectNode()
                            .put(
                                    "binary",
                                    frame.encode(FrameFormat.STATES, null)
                                            .orElseThrow()
                                            .bytes())
                            .putPOJO("cells", CellList.copyOf(board)))));
            streams.add("{\"rule\":\"" + rule + "\",\"frames\":[\n" + String.join(",\n", frames) + "]}");
        }
        Golden.assertMatches("rule-frames.json", "{\"streams\":[\n" + String.join(",\n", streams) + "\n]}\n");
    }

    @Test
    void aSleepingBlinkerStillGivesDiffs() {
        Board board = new Board(World.plane(Rule.LIFE));
        // In one phase the tile above is empty.
        CellList.of(5, 0, 6, 0, 7, 0).forEach((x, y, colour) -> board.set(x, y, 1));
        Board replica = new Board(board.world());
        BinaryFrameReader reader = new BinaryFrameReader(replica);
        FrameSource frames = new FrameSource(board, 0, Moment.START, ANY_SIZE);
        reader.apply(ByteBuffer.wrap(frames.snapshot().whole()));
        for (int frame = 1; frame < 12; frame++) {
            IntStream.rangeClosed(0, frame % 3).forEach(i -> board.step());
            frames.advance(new Moment(frame, 0), diff -> reader.apply(ByteBuffer.wrap(diff.whole())));
            assertThat(CellList.copyOf(replica)).isEqualTo(CellList.copyOf(board));
        }
        assertThat(board.isAsleep()).isTrue();
    }

    /** A snapshot, then diffs of steps, of edits that recolour cells, and of several generations at once. */
    private static void play(Board board, Random random, Consumer<Frame> viewer) {
        Rect area = Soups.nearSeam(random);
        FrameSource frames = new FrameSource(board, 0, Moment.START, ANY_SIZE);
        for (int seq = 0; seq < 6; seq++) {
            if (seq % 2 == 0) {
                Soups.sprinkleStates(board.world(), area, 1 + random.nextInt(9), random, board::set);
            }
            IntStream.range(0, seq % 3).forEach(i -> board.step());
            Moment moment = new Moment(5_000_000_000L + seq, seq / 2);
            if (seq == 0) {
                frames.skipTo(seq, moment);
                viewer.accept(frames.snapshot());
            } else {
                frames.advance(moment, viewer);
            }
        }
    }

    private static CellList within(Board board, Rect area) {
        World world = board.world();
        return CellList.copyOf(visitor -> board.forEach((x, y, colour) -> {
            int across = area == null ? 0 : world.wrapX(x - area.x());
            int down = area == null ? 0 : world.wrapY(y - area.y());
            if (area == null || (across >= 0 && down >= 0 && across < area.width() && down < area.height())) {
                visitor.visit(x, y, colour);
            }
        }));
    }
}
