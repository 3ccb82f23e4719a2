package petri.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.life.Board;
import petri.life.Population;

/** A bounded sketch of a room's past: evenly spaced populations, and the latest edits of the whole board. */
public final class Timeline {
    private static final int SAMPLES_KEPT = 256;
    private static final int MARKS_KEPT = 32;

    public enum Action {
        PLACE,
        CLEAR,
        SCATTER,
        RESTORE,
        ROUND
    }

    public record Sample(long generation, Population population) {}

    public record Mark(Action action, String name, Moment before) {}

    public record State(long stride, List<Sample> samples, List<Mark> marks) {}

    private final List<Sample> samples;
    private final List<Mark> marks;
    private long stride;

    Timeline(State state) {
        stride = state.stride();
        samples = new ArrayList<>(state.samples());
        marks = new ArrayList<>(state.marks());
    }

    public State state() {
        return new State(stride, List.copyOf(samples), List.copyOf(marks));
    }

    /** The sample of a generation that is ending, which includes its edits, or null if it gets none. */
    @Nullable
    Sample sampleIfDue(long generation, Board board) {
        // A checkpoint that release 1 took of a full plane may have it already.
        boolean taken = !samples.isEmpty() && samples.get(samples.size() - 1).generation() == generation;
        return generation % stride == 0 && !taken ? new Sample(generation, board.population()) : null;
    }

    void add(Sample sample) {
        samples.add(sample);
        if (samples.size() >= SAMPLES_KEPT) {
            stride *= 2;
            samples.removeIf(kept -> kept.generation() % stride != 0);
        }
    }

    void mark(Mark mark) {
        if (marks.size() == MARKS_KEPT) {
            marks.remove(0);
        }
        marks.add(mark);
    }
}
