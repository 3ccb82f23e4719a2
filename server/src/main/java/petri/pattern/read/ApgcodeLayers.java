package petri.pattern.read;

import petri.error.InvalidInputException;
import petri.life.rule.Rule;

/**
 * How an apgcode holds a Generations pattern: as a layer for each bit of a number. That is 1 for a live cell, and
 * {@code 4(n - s) - 2} for a dying one in state {@code s} of {@code n}.
 */
public final class ApgcodeLayers {
    private ApgcodeLayers() {}

    public static int count(Rule rule) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(bits(Math.min(1, rule.lastAge()), rule));
    }

    /** The layers in which a cell of that age is set, from the lowest bit. */
    public static int bits(int age, Rule rule) {
        return age == 0 ? 1 : 4 * (rule.lastAge() - age) + 2;
    }

    static int age(int bits, Rule rule) {
        int age = bits == 1 ? 0 : rule.lastAge() - bits / 4;
        if (age < 0 || bits(age, rule) != bits) {
            throw new InvalidInputException("The apgcode's layers give a state that its rule does not have");
        }
        return age;
    }
}
