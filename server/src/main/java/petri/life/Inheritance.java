package petri.life;

import static petri.life.circuit.CircuitBuilder.ONES;
import static petri.life.circuit.CircuitBuilder.ZEROS;

import java.util.List;
import petri.life.circuit.CircuitBuilder;
import petri.life.circuit.Gate;
import petri.life.rule.Neighbourhood;
import petri.life.rule.Rule;

/** The part of a {@link Kernel} that colours births: a newborn takes its parents' most common colour, and a tie is neutral. */
final class Inheritance {
    private final CircuitBuilder circuit;
    private final Neighbourhood neighbourhood;
    private final boolean alwaysThreeParents;

    Inheritance(CircuitBuilder circuit, Rule rule) {
        this.circuit = circuit;
        this.neighbourhood = rule.neighbourhood();
        this.alwaysThreeParents = hasAlwaysThreeParents(rule);
    }

    boolean canTie(int colours) {
        return colours > (alwaysThreeParents ? 2 : 1);
    }

    /** For each colour, given its live cells, where it has more parents than any other. It holds only for births. */
    int[] winners(List<Surroundings> parents) {
        return alwaysThreeParents ? byMajority(parents) : byPlurality(parents);
    }

    private int[] byMajority(List<Surroundings> parents) {
        int[] winners = new int[parents.size()];
        for (int i = 0; i < winners.length; i++) {
            winners[i] = circuit.gate(Gate.TWO_OR_MORE, parents.get(i).rowSums(neighbourhood));
        }
        return winners;
    }

    private int[] byPlurality(List<Surroundings> parents) {
        int[] most = parents.get(0).total(neighbourhood);
        // Where each colour has more parents than those before it.
        int[] leads = new int[parents.size()];
        leads[0] = ONES;
        int tied = ZEROS;
        for (int i = 1; i < leads.length; i++) {
            int[] total = parents.get(i).total(neighbourhood);
            int unequal = ZEROS;
            leads[i] = ZEROS;
            for (int digit = 0; digit < total.length; digit++) {
                int differs = circuit.xor(total[digit], most[digit]);
                leads[i] = circuit.choose(differs, total[digit], leads[i]);
                unequal = circuit.or(unequal, differs);
            }
            for (int digit = 0; digit < total.length; digit++) {
                most[digit] = circuit.choose(leads[i], total[digit], most[digit]);
            }
            tied = circuit.choose(unequal, circuit.andNot(tied, leads[i]), ONES);
        }
        int[] winners = new int[leads.length];
        int decided = tied;
        for (int i = leads.length - 1; i >= 0; i--) {
            winners[i] = circuit.andNot(leads[i], decided);
            decided = circuit.or(decided, leads[i]);
        }
        return winners;
    }

    private static boolean hasAlwaysThreeParents(Rule rule) {
        for (int window = 0; window < Neighbourhood.WINDOWS; window++) {
            if ((window & Neighbourhood.CENTRE) == 0
                    && rule.lives(window)
                    && rule.neighbourhood().count(window) != 3) {
                return false;
            }
        }
        return true;
    }
}
