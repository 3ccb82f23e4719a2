package petri.game.undo;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import petri.game.Moment;
import petri.game.Player;
import petri.life.Board;
import petri.life.BoardImage;
import petri.life.rule.Rule;

/**
 * A board's recent edits, with boards from before them to replay from. A board from the history would not do, because
 * it may hold edits that have been taken back since; these bases are renewed by each undo that passes them.
 */
public final class UndoLog {
    /** More than a minute at the highest rate. */
    private static final long REACH_GENERATIONS = 100_000;

    /** A larger board reaches back over fewer generations. */
    static final long REACH_TILE_STEPS = 1_000_000;

    private static final int MOST_EDITS = 20_000;

    /** A large board may keep this many boards' worth instead. */
    public static final long MOST_BYTES = 4 << 20;

    private static final int MOST_BOARDS = 3;

    /** A new base is taken after this many generations, edits or bytes, so that a recent edit needs a short replay. */
    private static final long BASE_GENERATIONS = 500;

    private static final int BASE_EDITS = 1000;
    private static final long BASE_BYTES = 256 * 1024;
    private static final int MOST_BASES = 12;

    /** These are never thinned out. They cover the last 2,000 generations. */
    private static final int RECENT_BASES = 5;

    /** The board just before the edit numbered {@code edit}, with the earlier edits that stand now. */
    public record Base(long edit, long generation, Rule rule, BoardImage board) {
        static Base of(long edit, long generation, Board board) {
            return new Base(edit, generation, board.world().rule(), board.image());
        }
    }

    public record State(List<Base> bases, EditStack.State edits) {
        public static final State EMPTY = new State(List.of(), EditStack.State.EMPTY);

        public long sizeBytes() {
            return sizeOf(bases) + EditStack.sizeOf(edits.entries());
        }
    }

    private final Board board;
    private final EditStack edits;
    private final List<Base> bases;
    private long baseBytes;
    private long largestBaseBytes;
    private int largestBaseTiles;

    public UndoLog(Board board, State state) {
        this.board = board;
        edits = new EditStack(state.edits());
        bases = new ArrayList<>(state.bases());
        measureBases();
    }

    public State state() {
        return new State(List.copyOf(bases), edits.state());
    }

    public EditStack edits() {
        return edits;
    }

    /** Roughly the heap that it holds. */
    public long sizeBytes() {
        return baseBytes + edits.sizeBytes();
    }

    /** Has {@code paint} make an edit on the board, and remembers the cells that it says it set. */
    public void record(Moment before, Player author, boolean continuesStroke, Supplier<Overwrite> paint) {
        takeBaseIfDue(before);
        edits.add(before.edit() + 1, before.generation(), author, continuesStroke, paint.get());
        keepWithinBudget();
    }

    /** Notes a change of rule that the board is about to have, so that a replay takes each generation under its own. */
    public void recordRule(Moment before, Rule rule) {
        if (!bases.isEmpty()) {
            takeBaseIfDue(before);
            edits.addFixed(before.edit() + 1, before.generation(), Overwrite.of(rule));
            keepWithinBudget();
        }
    }

    private void takeBaseIfDue(Moment before) {
        if (needsBase(before.generation())) {
            bases.add(Base.of(before.edit() + 1, before.generation(), board));
            thinBases();
            measureBases();
        }
    }

    private void keepWithinBudget() {
        long budget = Math.max(MOST_BYTES, MOST_BOARDS * Math.max(largestBaseBytes, board.sizeBytes()));
        while (bases.size() > 1 && (edits.entries().size() > MOST_EDITS || sizeBytes() > budget)) {
            forgetOldest();
        }
    }

    /** Forgets what has passed out of reach. */
    public void expire(long generation) {
        while (!bases.isEmpty() && generation - newestEditOfOldestBase().generation() > reach()) {
            forgetOldest();
        }
    }

    /** Forgets the oldest base and the edits that need it. */
    public void forgetOldest() {
        bases.remove(0);
        edits.forgetBefore(bases.isEmpty() ? Long.MAX_VALUE : bases.get(0).edit());
        measureBases();
    }

    /** The replay that gives the present board with some edits taken back, or put back. */
    UndoReplay planReplay(List<Long> numbers, boolean stand, long generation) {
        edits.requireKept(numbers);
        List<Base> passed = List.copyOf(bases.subList(basesUpTo(numbers.get(0)) - 1, bases.size()));
        Set<Long> revised = Set.copyOf(numbers);
        List<EditStack.Entry> replayed = entriesFrom(passed.get(0).edit()).stream()
                .map(entry -> revised.contains(entry.number()) ? entry.standing(stand) : entry)
                .toList();
        return new UndoReplay(
                board.world(), passed, replayed, generation, Math.max(largestBaseBytes, board.sizeBytes()));
    }

    /**
     * Notes an undo or a redo, whose outcome the caller paints. The later bases no longer hold, and {@code renewed}
     * takes their place. When the journal is replayed there are none, which makes the next undo slower but no less right.
     */
    public void revise(String player, List<Long> numbers, boolean stand, List<Base> renewed) {
        while (edits.isForgotten(numbers.get(0)) && !bases.isEmpty()) {
            forgetOldest();
        }
        edits.revise(player, numbers, stand);
        bases.subList(basesUpTo(numbers.get(0)), bases.size()).clear();
        renewed.stream()
                .filter(base -> base.edit() > numbers.get(0) && !bases.isEmpty())
                .forEach(bases::add);
        measureBases();
    }

    List<EditStack.Entry> entriesFrom(long number) {
        return edits.entries()
                .subList(edits.firstIndexFrom(number), edits.entries().size());
    }

    private long reach() {
        return Math.min(REACH_GENERATIONS, REACH_TILE_STEPS / tiles());
    }

    private int tiles() {
        return Math.max(1, Math.max(largestBaseTiles, board.tileCount()));
    }

    private boolean needsBase(long generation) {
        if (bases.isEmpty()) {
            return true;
        }
        Base newest = bases.get(bases.size() - 1);
        List<EditStack.Entry> since = entriesFrom(newest.edit());
        return generation - newest.generation() >= Math.min(BASE_GENERATIONS, Math.max(1, reach() / 2))
                || since.size() >= BASE_EDITS
                || EditStack.sizeOf(since) >= Math.max(BASE_BYTES, board.sizeBytes() / 2);
    }

    /** Drops the base that shortens replays least. */
    private void thinBases() {
        if (bases.size() > MOST_BASES) {
            int closest = IntStream.range(1, bases.size() - RECENT_BASES)
                    .boxed()
                    .min(Comparator.comparingLong(i -> distance(bases.get(i - 1), bases.get(i + 1))))
                    .orElseThrow();
            bases.remove(closest);
        }
    }

    private EditStack.Entry newestEditOfOldestBase() {
        int end = bases.size() > 1
                ? edits.firstIndexFrom(bases.get(1).edit())
                : edits.entries().size();
        return edits.entries().get(end - 1);
    }

    /** How many bases lie before an edit. */
    private int basesUpTo(long number) {
        return (int) bases.stream().filter(base -> base.edit() <= number).count();
    }

    private void measureBases() {
        baseBytes = sizeOf(bases);
        largestBaseBytes =
                bases.stream().mapToLong(base -> base.board().sizeBytes()).max().orElse(0);
        largestBaseTiles = bases.stream()
                .mapToInt(base -> base.board().parts().size())
                .max()
                .orElse(0);
    }

    private static long distance(Base earlier, Base later) {
        return later.generation() - earlier.generation() + later.edit() - earlier.edit();
    }

    private static long sizeOf(List<Base> some) {
        return some.stream().mapToLong(base -> base.board().sizeBytes()).sum();
    }
}
