package petri.lesson;

import java.util.List;
import petri.game.settings.Settings;
import petri.life.CellList;

/**
 * A lesson that has been read. A class keeps its own, so all its pupils get the same boards whatever becomes of a puzzle.
 *
 * @param boards one for each step
 */
public record LessonPlan(Lesson lesson, List<StepBoard> boards) {
    /** What a step's boards start as. A puzzle's cells are in its settings. */
    public record StepBoard(Settings settings, CellList cells) {}

    public boolean isShared(int step) {
        return lesson.steps().get(step).kind() == StepKind.SHARED;
    }
}
