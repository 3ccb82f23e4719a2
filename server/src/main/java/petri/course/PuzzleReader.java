package petri.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import petri.error.InvalidInputException;
import petri.game.VisibleText;
import petri.game.puzzle.Puzzle;
import petri.game.puzzle.goal.PredictGoal;
import petri.game.sandbox.SandboxSettings;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.protocol.Fields;
import petri.protocol.Json;
import petri.protocol.SettingsReader;

/** Reads a puzzle. Whatever is wrong with it is refused with its cause and its path, such as {@code goal.zone.width}. */
public final class PuzzleReader {
    public static final int MOST_TEXT_CHARACTERS = 1000;
    public static final int MOST_HINT_CHARACTERS = 400;
    public static final int MOST_HINTS = 8;
    public static final int MOST_ZONES = 16;

    /** RLE can pack more cells into a file than a request could then list. This leaves room for the rest of a request. */
    private static final int MOST_BYTES = 60 * 1024;

    private PuzzleReader() {}

    public static Puzzle read(Fields in) {
        in.allowOnly("title", "text", "board", "rate", "start", "zones", "budget", "par", "hints", "goal");
        World board = in.has("board") ? board(in.object("board")) : SandboxSettings.DEFAULT_WORLD;
        CellsReader places = new CellsReader(board);
        int mostCells = in.integer("budget", 1, Puzzle.MOST_DRAWN_CELLS, Puzzle.MOST_DRAWN_CELLS);
        Puzzle puzzle = new Puzzle(
                in.name("title"),
                in.has("text") ? in.paragraphs("text", MOST_TEXT_CHARACTERS) : "",
                board,
                in.has("rate") ? SettingsReader.rate(in) : SandboxSettings.DEFAULT_RATE,
                places.cells(in, "start", Colours.NEUTRAL),
                in.list("zones", MOST_ZONES, places::zone),
                in.optional("budget", field -> mostCells),
                in.optional("par", field -> (int) in.whole(field, 1, mostCells)),
                in.list("hints", MOST_HINTS, PuzzleReader::hint),
                new GoalReader(places, mostCells).read(in, "goal"));
        if (puzzle.takesMarks()) {
            checkPrediction(puzzle, in);
        }
        checkSize(puzzle);
        return puzzle;
    }

    private static World board(Fields in) {
        in.allowOnly("topology", "width", "height", "rule");
        World usual = SandboxSettings.DEFAULT_WORLD;
        Topology topology = in.choice("topology", usual.topology());
        Rule rule = in.has("rule") ? in.parsed("rule", Rule::parse) : usual.rule();
        return topology == Topology.PLANE
                ? World.plane(rule)
                : new World(
                        topology,
                        in.integer("width", World.MIN_SIDE, Puzzle.LONGEST_SIDE, usual.width()),
                        in.integer("height", World.MIN_SIDE, Puzzle.LONGEST_SIDE, usual.height()),
                        rule);
    }

    private static String hint(Fields in, String field) {
        String hint = in.paragraphs(field, MOST_HINT_CHARACTERS);
        if (!VisibleText.shows(hint)) {
            throw in.wrong(field, "a text that is not blank");
        }
        return hint;
    }

    private static void checkSize(Puzzle puzzle) {
        int bytes = Json.write(puzzle).getBytes(UTF_8).length;
        if (bytes > MOST_BYTES) {
            throw new InvalidInputException("The puzzle is too large: with its cells listed singly it takes " + bytes
                    + " bytes, and may take " + MOST_BYTES + ". Give it fewer cells to start with or to become");
        }
    }

    /** A prediction has one answer, so it is known at once whether anyone can give it. */
    private static void checkPrediction(Puzzle puzzle, Fields in) {
        int marks = PredictGoal.rightMarks(puzzle.attempt(CellList.EMPTY)).size();
        if (marks == 0) {
            throw in.wrong("start", "cells that leave something alive to mark, inside the zones, after one generation");
        }
        if (marks > puzzle.mostCells()) {
            throw in.wrong(
                    "budget",
                    "enough for the " + marks + " marks of the answer, and at most " + Puzzle.MOST_DRAWN_CELLS);
        }
    }
}
