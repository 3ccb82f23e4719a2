package petri.game;

import java.util.ArrayList;
import java.util.List;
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

    /** Called as a generation ends, so that its sample includes its edits. */
    void sample(long generation, Board board) {
        boolean taken = !samples.isEmpty() && samples.get(samples.size() - 1).generation() == generation;
        if (generation % stride == 0 && !taken) {
            samples.add(new Sample(generation, board.population()));
            if (samples.size() >= SAMPLES_KEPT) {
                stride *= 2;
                samples.removeIf(sample -> sample.generation() % stride != 0);
            }
        }
    }

    void mark(Mark mark) {
        if (marks.size() == MARKS_KEPT) {
            marks.remove(0);
        }
        marks.add(mark);
    }
}
