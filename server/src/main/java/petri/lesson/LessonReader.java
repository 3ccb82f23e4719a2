package petri.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import petri.course.PuzzleReader;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.game.command.SettingsChange;
import petri.game.puzzle.Puzzle;
import petri.game.puzzle.PuzzleSettings;
import petri.game.sandbox.SandboxSettings;
import petri.game.settings.Access;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Cells;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;
import petri.life.rule.Rule;
import petri.pattern.Pattern;
import petri.pattern.read.PatternReader;
import petri.pattern.read.ReadLimits;
import petri.protocol.Fields;
import petri.protocol.SettingsReader;

/** Reads a lesson's file. A refusal names the step, the field and the cause. Any thread may use it. */
public final class LessonReader {
    private static final int MOST_NOTES_CHARACTERS = 2000;
    private static final int MOST_MINUTES = 600;
    private static final int MOST_CELLS = 10_000;
    private static final ReadLimits PATTERNS = new ReadLimits(ReadLimits.SMALL.fileBytes(), MOST_CELLS, 0);

    private record Read(Lesson.Step step, LessonPlan.StepBoard board) {}

    private final SettingsReader.Documents puzzles;
    private final int mostSteps;

    /** {@code puzzles} reads a field that holds a whole puzzle, or the id of one */
    public LessonReader(SettingsReader.Documents puzzles, int mostSteps) {
        this.puzzles = puzzles;
        this.mostSteps = mostSteps;
    }

    public LessonPlan read(Fields in) {
        if (in.has("goal")) {
            throw new InvalidInputException(
                    "This is a puzzle's file, not a lesson's; a lesson holds it as one of its \"steps\"");
        }
        in.allowOnly("title", "text", "steps");
        String title = in.name("title");
        String text = text(in);
        JsonNode items = in.json("steps");
        if (!items.isArray() || items.isEmpty() || items.size() > mostSteps) {
            throw in.wrong("steps", "a list of 1 to " + mostSteps + " steps (--max-lesson-steps)");
        }
        List<Read> steps = IntStream.range(0, items.size())
                .mapToObj(index -> readStep(items.get(index), index + 1))
                .toList();
        return new LessonPlan(
                new Lesson(title, text, steps.stream().map(Read::step).toList()),
                steps.stream().map(Read::board).toList());
    }

    private Read readStep(JsonNode item, int place) {
        try {
            Fields in = new Fields(item);
            StepKind kind = in.has("puzzle") ? in.choice("kind", StepKind.PUZZLE) : in.choice("kind", StepKind.class);
            return kind == StepKind.PUZZLE ? puzzleStep(in) : sandboxStep(in, kind);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("Step " + place + ": " + e.reason());
        } catch (Refusal e) {
            // A puzzle that is not found is a fault of the file, and no missing route.
            ErrorCode code = e.code() == ErrorCode.NOT_FOUND ? ErrorCode.BAD_MESSAGE : e.code();
            throw new Refusal(code, "Step " + place + ": " + e.reason());
        }
    }

    private Read puzzleStep(Fields in) {
        in.allowOnly("kind", "title", "text", "minutes", "notes", "puzzle");
        PuzzleSettings puzzle = (PuzzleSettings) puzzles.read(in, "puzzle");
        String title = in.has("title") ? in.name("title") : puzzle.puzzle().title();
        return new Read(
                new Lesson.Step(
                        StepKind.PUZZLE,
                        title,
                        text(in),
                        minutes(in),
                        notes(in),
                        in.json("puzzle"),
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null),
                new LessonPlan.StepBoard(puzzle.forRoom(), CellList.EMPTY));
    }

    private static Read sandboxStep(Fields in, StepKind kind) {
        in.allowOnly(
                "kind",
                "title",
                "text",
                "minutes",
                "notes",
                "topology",
                "width",
                "height",
                "rule",
                "rate",
                "cells",
                "controls");
        boolean shared = kind == StepKind.SHARED;
        if (!shared && in.has("controls")) {
            throw in.wrong("controls", "left out, as only a shared board has them");
        }
        String title = in.name("title");
        World world = world(in);
        double rate = in.has("rate") ? SettingsReader.rate(in) : SandboxSettings.DEFAULT_RATE;
        Access controls = in.choice("controls", shared ? Access.HOST : Access.EVERYONE);
        // On a shared board the cells that are given belong to nobody, and on one's own they are one's own.
        CellList cells = in.has("cells")
                ? in.parsed("cells", pattern -> centred(pattern, world, shared ? Colours.NEUTRAL : 1))
                : CellList.EMPTY;
        return new Read(
                new Lesson.Step(
                        kind,
                        title,
                        text(in),
                        minutes(in),
                        notes(in),
                        null,
                        world.topology(),
                        world.bounded() ? world.width() : null,
                        world.bounded() ? world.height() : null,
                        world.rule().toString(),
                        rate,
                        in.optional("cells", in::text),
                        shared ? controls : null),
                new LessonPlan.StepBoard(
                        SandboxSettings.forRoom(title, world)
                                .withPace(rate, false)
                                .with(new SettingsChange(null, null, controls, null, null, null, null)),
                        cells));
    }

    /** A class has many of each board at once, so they are no larger than a puzzle's. */
    private static World world(Fields in) {
        World usual = SandboxSettings.DEFAULT_WORLD;
        return new World(
                in.choice("topology", usual.topology()),
                in.integer("width", World.MIN_SIDE, Puzzle.LONGEST_SIDE, usual.width()),
                in.integer("height", World.MIN_SIDE, Puzzle.LONGEST_SIDE, usual.height()),
                in.has("rule") ? in.parsed("rule", Rule::parse) : usual.rule());
    }

    private static CellList centred(String text, World world, int colour) {
        byte[] file = text.getBytes(UTF_8);
        Pattern<CellList> pattern = PatternReader.readList(() -> new ByteArrayInputStream(file), PATTERNS);
        Rect space = Puzzle.areaOf(world);
        if (pattern.width() > space.width() || pattern.height() > space.height()) {
            throw new InvalidInputException("The pattern is " + pattern.width() + "x" + pattern.height()
                    + " and does not fit " + space.width() + "x" + space.height());
        }
        // Dying cells mean something only under the rule that they were written for.
        Cells kept = pattern.rule().equals(world.rule())
                ? pattern.cells()
                : pattern.cells().live();
        CellList.Builder cells = new CellList.Builder();
        kept.centredOn(world).forEach((x, y, value) -> cells.add(x, y, Cell.orColour(value, colour)));
        return cells.build();
    }

    private static @Nullable String text(Fields in) {
        return in.optional("text", field -> in.paragraphs(field, PuzzleReader.MOST_TEXT_CHARACTERS));
    }

    private static @Nullable String notes(Fields in) {
        return in.optional("notes", field -> in.paragraphs(field, MOST_NOTES_CHARACTERS));
    }

    private static @Nullable Integer minutes(Fields in) {
        return in.optional("minutes", field -> (int) in.whole(field, 1, MOST_MINUTES));
    }
}
