package petri.pattern.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static petri.pattern.Samples.GLIDER;
import static petri.pattern.Samples.anyBoard;
import static petri.pattern.Samples.plain;
import static petri.pattern.Samples.plaintext;
import static petri.pattern.Samples.read;
import static petri.pattern.Samples.rle;
import static petri.pattern.Samples.shape;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import petri.Seeds;
import petri.error.InvalidInputException;
import petri.life.Board;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.Soups;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Caption;
import petri.pattern.Notation;
import petri.pattern.Pattern;
import petri.pattern.Samples;

class WritersTest {
    private static final World PLANE = World.plane(Rule.LIFE);

    /** Any world, with patches of all nine colours. */
    @Test
    void rleComesBackInItsWorldPlaceAndColours() {
        Seeds.forEach(200, random -> {
            Board board = anyBoard(random);
            boolean colours = random.nextBoolean();
            String text = rle(board, "Soup", colours);
            Pattern<CellList> back = read(text);

            World world = requireNonNullElse(back.grid(), World.plane(back.rule()));
            assertThat(world).isEqualTo(board.world());
            assertThat(CellList.copyOf(back.placedOn(world)))
                    .isEqualTo(colours ? CellList.copyOf(board) : plain(board));
            assertThat(CellList.copyOf(Samples.readTiles(text.getBytes(UTF_8)).cells()))
                    .isEqualTo(back.cells());
            assertThat(back.caption().name()).isEqualTo("Soup");
            // The header is as long as its rule.
            assertThat(text.lines()).allMatch(line -> line.length() <= 70 || line.startsWith("x = "));
        });
    }

    @Test
    void dyingCellsComeBackWithTheirAgesAndColours() {
        Seeds.forEach(50, random -> {
            World world = World.plane(Rule.parse("/2/" + (3 + random.nextInt(254))));
            Board board = new Board(world);
            board.set(0, 0, Cell.of(1, 1));
            Soups.sprinkleStates(world, Soups.nearSeam(random), Colours.NEUTRAL, random, board::set);
            String text = rle(board, null, true);
            assertThat(CellList.copyOf(read(text).placedOn(world))).isEqualTo(CellList.copyOf(board));
            assertThat(CellList.copyOf(Samples.readTiles(text.getBytes(UTF_8)).cells()))
                    .isEqualTo(read(text).cells());
            assertThat(text.lines()).allMatch(line -> line.length() <= 70);
        });
    }

    @Test
    void plaintextComesBackWithItsShapeAndRule() {
        Seeds.forEach(100, random -> {
            Board board = anyBoard(random);
            Pattern<CellList> back = read(plaintext(board, null));
            assertThat(back.cells()).isEqualTo(shape(plain(board)));
            assertThat(back.rule()).isEqualTo(board.world().rule());
        });
    }

    @Test
    void theTextIsTheUsualOne() {
        Board board = Samples.board(World.torus(10, 8), GLIDER);
        assertThat(rle(board, "Glider", false))
                .isEqualTo("#CXRLE Pos=-5,-4\n#N Glider\nx = 3, y = 3, rule = B3/S23:T10,8\nbo$2bo$3o!\n");
        assertThat(plaintext(board, "Glider")).isEqualTo("!Name: Glider\n.O.\n..O\nOOO\n");
        assertThat(rle(new Board(PLANE), null, false)).isEqualTo("#CXRLE Pos=0,0\nx = 0, y = 0, rule = B3/S23\n!\n");
    }

    @Test
    void anEmptyBoardComesBackEmpty() {
        Pattern<CellList> back = read(rle(new Board(World.torus(9, 7)), null, false));
        assertThat(back.cells()).isEqualTo(CellList.EMPTY);
        assertThat(back.grid()).isEqualTo(World.torus(9, 7));
    }

    @Test
    void aNameStaysInItsComment() {
        List<String> pieces = List.of(
                "\n",
                "\r",
                "\u0085",
                "\u2028",
                "\0",
                "\u001b",
                "\ud800",
                "x = 1, y = 1, rule = B2/S",
                "9o!",
                "OOO",
                "[code]",
                "```",
                "#r 2/2",
                Notation.COLOUR_KEY,
                "é".repeat(3000));
        Board board = Samples.board(PLANE, GLIDER);
        Seeds.forEach(200, random -> {
            String name =
                    random.ints(5, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining("", "a", ""));
            for (String text : List.of(rle(board, name, false), plaintext(board, name))) {
                assertThat(text.split("\\R")).hasSize(4).allMatch(line -> line.length() < 120);
                assertThat(read(text).cells()).isEqualTo(GLIDER);
                assertThat(read(text).rule()).isEqualTo(Rule.LIFE);
            }
        });
    }

    @Test
    void farCellsAreShortInRleAndRefusedInPlaintextBeforeAnyIsWritten() {
        Board board = Samples.board(PLANE, CellList.of(-1_000_000_000, -1_000_000_000, 1_000_000_000, 1_000_000_000));
        assertThat(rle(board, null, false)).endsWith("\no2000000000$2000000000bo!\n");
        StringBuilder out = new StringBuilder();
        assertThatThrownBy(() -> PlaintextWriter.write(board, Caption.NONE, null, out))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("RLE");
        assertThat(out).isEmpty();
    }

    @Test
    void aFailedWriteIsReportedAsItself() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        Board large = Soups.soup(World.torus(300, 300), 1, 1);
        assertThatThrownBy(() -> RleWriter.write(large, Caption.NONE, null, false, closed))
                .isInstanceOf(IOException.class);
    }

    @Test
    void noCellIsClippedWhereGollyWouldClipIt() {
        World walled = new World(Topology.WALLED, 3, 3, Rule.LIFE);
        assertThat(CellList.copyOf(read("x = 1, y = 1\nbo$2bo$3o!").placedOn(walled)))
                .isEqualTo(GLIDER);
        assertThat(CellList.copyOf(read("#CXRLE Pos=1,0\n2o!").placedOn(World.torus(3, 3))))
                .isEqualTo(CellList.of(2, 1, 0, 1));
        assertThatThrownBy(() -> read("4o!").placedOn(walled))
                .hasMessage("The pattern is 4x1 and does not fit a 3x3 board");
    }
}
