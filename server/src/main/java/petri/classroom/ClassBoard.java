package petri.classroom;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import petri.game.result.PuzzleOutcome;
import petri.lesson.LessonPlan;

/**
 * A room that belongs to a class.
 *
 * @param storedAt when the room last wrote, in milliseconds since 1970
 */
public record ClassBoard(String room, Slot slot, PuzzleOutcome outcome, long storedAt) {
    /** Whose board it is, and for which step. A class has at most one board in each slot. */
    public record Slot(int pupil, int step) {
        /** In place of a pupil's number, for a shared board. */
        public static final int EVERYONE = 0;

        static Slot of(LessonPlan plan, int pupil, int step) {
            return new Slot(plan.isShared(step) ? EVERYONE : pupil, step);
        }

        boolean isShared() {
            return pupil == EVERYONE;
        }

        boolean isOpenTo(Pupil someone) {
            return isShared() || pupil == someone.number();
        }
    }

    boolean isSolved() {
        return outcome.best() != null;
    }

    static Map<Slot, ClassBoard> bySlot(List<ClassBoard> boards) {
        return boards.stream().collect(Collectors.toMap(ClassBoard::slot, board -> board));
    }
}
