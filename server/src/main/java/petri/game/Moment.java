package petri.game;

/** One board in a room's history. {@code edit} counts public changes only, so it says nothing of a secret plan. */
public record Moment(long generation, long edit) implements Comparable<Moment> {
    public static final Moment START = new Moment(0, 0);

    /** After a generation's last edit. */
    public static Moment endOf(long generation) {
        return new Moment(generation, Long.MAX_VALUE);
    }

    public boolean isAfter(Moment other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(Moment other) {
        return generation != other.generation
                ? Long.compare(generation, other.generation)
                : Long.compare(edit, other.edit);
    }
}
