package petri.classroom;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import petri.game.result.PuzzleOutcome;
import petri.lesson.Lesson;
import petri.lesson.StepKind;

/** A class's results for a spreadsheet: a row for each pupil, and three columns for each puzzle. */
final class ResultsCsv {
    /** Without it, Excel reads the file in the machine's old code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** What no spreadsheet takes for a formula, a number, a date or a truth value: it starts with a letter, and has no digit. */
    private static final Pattern PLAIN_TEXT = Pattern.compile("(?i)(?!(true|false)\\s*$)\\p{L}\\P{N}*");

    private ResultsCsv() {}

    /** The name comes first, where its quotes hold also for a spreadsheet that splits lines at semicolons. */
    static String write(Lesson lesson, List<Pupil> pupils, List<ClassBoard> boards) {
        List<Integer> puzzles = IntStream.range(0, lesson.steps().size())
                .filter(step -> lesson.steps().get(step).kind() == StepKind.PUZZLE)
                .boxed()
                .toList();
        Map<ClassBoard.Slot, ClassBoard> bySlot = ClassBoard.bySlot(boards);
        Stream<String> headings = Stream.concat(
                Stream.of("Name", "Number", "Removed", "Puzzles solved"),
                puzzles.stream()
                        .flatMap(step -> headings(step, lesson.steps().get(step).title())));
        return Stream.concat(Stream.of(headings), pupils.stream().map(pupil -> row(pupil, puzzles, bySlot)))
                .map(fields -> fields.collect(Collectors.joining(",", "", "\r\n")))
                .collect(Collectors.joining("", BYTE_ORDER_MARK, ""));
    }

    private static Stream<String> headings(int step, String title) {
        return Stream.of("solved", "cells", "attempts")
                .map(figure -> quoted("Task " + (step + 1) + " (" + title.replace(';', ',') + "): " + figure));
    }

    private static Stream<String> row(Pupil pupil, List<Integer> puzzles, Map<ClassBoard.Slot, ClassBoard> boards) {
        List<PuzzleOutcome> outcomes = puzzles.stream()
                .map(step -> Optional.ofNullable(boards.get(new ClassBoard.Slot(pupil.number(), step)))
                        .map(ClassBoard::outcome)
                        .orElse(PuzzleOutcome.UNTRIED))
                .toList();
        long solved =
                outcomes.stream().filter(outcome -> outcome.best() != null).count();
        String name = PLAIN_TEXT.matcher(pupil.name()).matches() ? pupil.name() : "'" + pupil.name();
        return Stream.concat(
                Stream.of(quoted(name), "" + pupil.number(), yesOrNo(pupil.removed()), "" + solved),
                outcomes.stream()
                        .flatMap(outcome -> Stream.of(
                                yesOrNo(outcome.best() != null),
                                Objects.toString(outcome.best(), ""),
                                "" + outcome.attempts())));
    }

    private static String yesOrNo(boolean value) {
        return value ? "yes" : "no";
    }

    private static String quoted(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }
}
