package petri.course;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import petri.game.puzzle.Puzzle;
import petri.life.Board;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.write.RleWriter;
import petri.protocol.Fields;
import petri.protocol.Json;

/** Writes a puzzle as a file that a person can read and change: indented, without empty fields, and with its cells as RLE. */
public final class PuzzleWriter {
    private static final Set<String> CELL_FIELDS = Set.of("start", "pattern");

    private static final DefaultPrettyPrinter INDENTED = new DefaultPrettyPrinter(
                    Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
            .withObjectIndenter(new DefaultIndenter("  ", "\n"))
            .withArrayIndenter(new DefaultIndenter("  ", "\n"));

    private PuzzleWriter() {}

    public static String write(Puzzle puzzle) {
        JsonNode file = Json.MAPPER.valueToTree(puzzle);
        tidy(file, puzzle.board().rule());
        try {
            return Json.MAPPER.writer(INDENTED).writeValueAsString(file) + "\n";
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void tidy(JsonNode node, Rule rule) {
        if (node instanceof ObjectNode object) {
            object.removeIf(value -> value.isNull() || (value.isArray() && value.isEmpty()));
            for (String field : CELL_FIELDS) {
                if (object.has(field)) {
                    object.set(field, patternsByColour(new Fields(object).cellsWithAges(field), rule));
                }
            }
        }
        node.forEach(child -> tidy(child, rule));
    }

    private static ArrayNode patternsByColour(CellList cells, Rule rule) {
        SortedMap<Integer, Board> byColour = new TreeMap<>();
        cells.forEach(
                (x, y, value) -> byColour.computeIfAbsent(Cell.colour(value), unused -> new Board(World.plane(rule)))
                        .set(x, y, Cell.of(1, Cell.age(value))));
        ArrayNode patterns = Json.MAPPER.createArrayNode();
        byColour.forEach((colour, board) -> {
            Rect box = board.bounds().orElseThrow();
            ObjectNode pattern =
                    patterns.addObject().put("x", box.x()).put("y", box.y()).put("rle", RleWriter.briefly(board));
            if (colour != 0 && colour != Colours.NEUTRAL) {
                pattern.put("colour", colour);
            }
        });
        return patterns;
    }
}
