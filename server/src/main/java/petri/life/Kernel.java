package petri.life;

import static petri.life.circuit.CircuitBuilder.ONES;
import static petri.life.circuit.CircuitBuilder.ZEROS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import petri.life.circuit.Circuit;
import petri.life.circuit.CircuitBuilder;
import petri.life.circuit.Gate;
import petri.life.rule.Rule;

/**
 * A rule as a circuit that takes rows of cells to their next generation, and the lanes in which it wants and leaves them.
 *
 * <p>It is made for one kind of <i>palette</i>, the set of colours in and around a tile. Palettes are of one kind if they have
 * equally many colours, and agree on whether the neutral one is among them.
 */
final class Kernel {
    static final int KINDS = 2 * Colours.VALUES;

    /** The lanes of a plane's rows, and of the same rows of the tiles to the west and to the east. */
    record Lanes(int west, int centre, int east) {}

    final Circuit circuit;

    final Lanes alive;
    /** For the colours of the palette, in order. The last is left out if the others decide everything. */
    final Lanes[] colours;
    /** Only under a Generations rule. */
    final int occupied;

    final int[] ages;

    final int nextAlive;
    final int nextOccupied;
    final int[] nextAges;
    /** For the colours of the palette, in order, and then for the neutral colour if only a tie brings it. */
    final int[] nextColours;
    /** All of the lanes that hold results. */
    final int[] results;

    /** As a set: the neutral colour if births can tie, and else none. */
    final int tieColour;

    Kernel(Rule rule, int palette) {
        CircuitBuilder builder = new CircuitBuilder();
        Surroundings living = Surroundings.input(builder);
        boolean fades = rule.lastAge() > 0;
        int held = fades ? builder.input() : living.centre();
        int[] age = new int[rule.ageBits()];
        for (int bit = 0; bit < age.length; bit++) {
            age[bit] = builder.input();
        }
        List<Surroundings> planes = new ArrayList<>();
        List<Surroundings> parents = new ArrayList<>();
        for (int i = 0; i < Integer.bitCount(palette); i++) {
            planes.add(Surroundings.input(builder));
            parents.add(fades ? planes.get(i).and(living) : planes.get(i));
        }

        int lives = builder.andNot(fate(rule, living), builder.xor(held, living.centre()));
        int fading =
                fades ? builder.andNot(builder.andNot(held, lives), atLastAge(builder, age, rule.lastAge())) : ZEROS;
        int nextHeld = builder.or(lives, fading);
        int[] nextAge = older(builder, age, fading);

        Inheritance inheritance = new Inheritance(builder, rule);
        tieColour = inheritance.canTie(planes.size()) ? 1 << Colours.NEUTRAL : 0;
        int[] nextPlanes = new int[Math.max(1, Integer.bitCount(palette | tieColour))];
        int[] winners = nextPlanes.length == 1 ? new int[0] : inheritance.winners(parents);
        int unclaimed = nextHeld;
        for (int i = 0; i < nextPlanes.length - 1; i++) {
            nextPlanes[i] =
                    builder.gate(Gate.SPLIT, unclaimed, held, planes.get(i).centre(), winners[i]);
            unclaimed = nextPlanes[i] + 1;
        }
        nextPlanes[nextPlanes.length - 1] = unclaimed;

        int[] outputs = join(new int[] {lives, nextHeld}, join(nextAge, nextPlanes));
        circuit = builder.build(outputs);
        alive = lanesOf(living);
        colours = planes.stream()
                .map(this::lanesOf)
                .takeWhile(lanes -> lanes.centre != Circuit.UNUSED)
                .toArray(Lanes[]::new);
        occupied = circuit.lane(held);
        ages = lanesOf(age);
        nextAlive = circuit.lane(lives);
        nextOccupied = circuit.lane(nextHeld);
        nextAges = lanesOf(nextAge);
        nextColours = lanesOf(nextPlanes);
        results = lanesOf(outputs);
    }

    /** A number below {@link #KINDS}. */
    static int kindOf(int palette) {
        return Colours.rest(palette) == 0 ? 0 : 2 * Integer.bitCount(palette) + (palette >> Colours.NEUTRAL);
    }

    /** Who lives by the rule's table. A rule that only counts has a far shorter circuit than its table has. */
    private static int fate(Rule rule, Surroundings living) {
        CircuitBuilder builder = living.circuit();
        Rule.Totals totals = rule.totals().orElse(null);
        if (totals == null) {
            return builder.table(rule::lives, living.window());
        }
        int[] self = {living.centre()};
        if (totals.births() == 1 << 3 && totals.survivals() == (1 << 2 | 1 << 3)) {
            return builder.gate(Gate.LIFE, join(self, living.partsOfTotal(rule.neighbourhood())));
        }
        // A live cell is part of its own total, so its counts are one higher.
        int table = totals.births() | totals.survivals() << 1 << 16;
        return builder.table(number -> (table >> number & 1) != 0, join(living.total(rule.neighbourhood()), self));
    }

    /** No age is greater, so the digits that are set in it are enough to tell it by. */
    private static int atLastAge(CircuitBuilder builder, int[] age, int lastAge) {
        int equal = ONES;
        for (int bit = 0; bit < age.length; bit++) {
            equal = (lastAge >> bit & 1) == 0 ? equal : builder.and(equal, age[bit]);
        }
        return equal;
    }

    /** One more than the age of the cells that are fading, and 0 for all others. */
    private static int[] older(CircuitBuilder builder, int[] age, int fading) {
        int[] older = new int[age.length];
        int carry = fading;
        for (int bit = 0; bit < age.length; bit++) {
            int digit = builder.and(age[bit], fading);
            older[bit] = builder.xor(digit, carry);
            carry = builder.and(digit, carry);
        }
        return older;
    }

    private static int[] join(int[] first, int[] second) {
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    private Lanes lanesOf(Surroundings wires) {
        return new Lanes(circuit.lane(wires.west()), circuit.lane(wires.centre()), circuit.lane(wires.east()));
    }

    private int[] lanesOf(int[] wires) {
        return IntStream.of(wires).map(circuit::lane).toArray();
    }
}
