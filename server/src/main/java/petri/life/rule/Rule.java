package petri.life.rule;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/**
 * Who lives in the next generation, as a table of the 512 {@linkplain Neighbourhood windows} of live cells.
 *
 * <p>A rule with more than two states is a Generations rule: a cell that does not survive is {@linkplain Cell dying} for
 * the other states, during which it is nobody's neighbour and nothing is born in its place.
 *
 * <p>Two rules are equal if Golly writes them alike.
 */
public final class Rule {
    public static final int MAX_STATES = 256;
    public static final Rule LIFE = of(1 << 3, 1 << 2 | 1 << 3);

    /** Bit {@code n} of each mask is set if {@code n} live neighbours give a birth, or let a cell survive. */
    public record Totals(int births, int survivals) {
        private boolean lives(int window, Neighbourhood neighbourhood) {
            return (((window & Neighbourhood.CENTRE) == 0 ? births : survivals) >> neighbourhood.count(window) & 1)
                    != 0;
        }
    }

    private final String spelling;
    private final Neighbourhood neighbourhood;
    private final int states;
    private final BitSet table = new BitSet(Neighbourhood.WINDOWS);
    private final @Nullable Totals totals;

    Rule(String spelling, Neighbourhood neighbourhood, int states, IntPredicate lives) {
        if (lives.test(0)) {
            throw new InvalidInputException("Rules with B0, a birth on no neighbours, are not supported");
        }
        this.spelling = spelling;
        this.neighbourhood = neighbourhood;
        this.states = states;
        for (int window = 0; window < Neighbourhood.WINDOWS; window++) {
            table.set(window, lives.test(window));
        }
        this.totals = findTotals();
    }

    /** The B/S rule with these {@link Totals}. */
    public static Rule of(int births, int survivals) {
        Totals totals = new Totals(births, survivals);
        return CountNotation.twoStates(Neighbourhood.MOORE, window -> totals.lives(window, Neighbourhood.MOORE));
    }

    /** Reads a rule in any of Golly's spellings, or by one of the {@link RuleNames}. */
    public static Rule parse(String text) {
        return RuleReader.read(text);
    }

    public Neighbourhood neighbourhood() {
        return neighbourhood;
    }

    /** Dead, alive, and one for each age of a dying cell. */
    public int states() {
        return states;
    }

    /** The greatest age of a dying cell, or 0 if there are none. */
    public int lastAge() {
        return states - 2;
    }

    /** The binary digits of the greatest age. */
    public int ageBits() {
        return bitsOfAge(lastAge());
    }

    /** The binary digits that an age takes. */
    public static int bitsOfAge(int age) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(age);
    }

    /** Whether the centre of a window of live cells is alive in the next generation, unless it is dying. */
    public boolean lives(int window) {
        return table.get(window);
    }

    /** The totals, if only the number of live cells in the neighbourhood matters. */
    public Optional<Totals> totals() {
        return Optional.ofNullable(totals);
    }

    /** Whether it acts as Conway's Life does, however it is spelled. */
    public boolean isLife() {
        return states == 2 && table.equals(LIFE.table);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule rule && spelling.equals(rule.spelling);
    }

    @Override
    public int hashCode() {
        return spelling.hashCode();
    }

    /** The rule as Golly writes it. */
    @Override
    public String toString() {
        return spelling;
    }

    private @Nullable Totals findTotals() {
        int[] counts = new int[2];
        for (int window = table.nextSetBit(0); window >= 0; window = table.nextSetBit(window + 1)) {
            counts[(window & Neighbourhood.CENTRE) == 0 ? 0 : 1] |= 1 << neighbourhood.count(window);
        }
        Totals found = new Totals(counts[0], counts[1]);
        for (int window = 0; window < Neighbourhood.WINDOWS; window++) {
            if (found.lives(window, neighbourhood) != table.get(window)) {
                return null;
            }
        }
        return found;
    }
}
