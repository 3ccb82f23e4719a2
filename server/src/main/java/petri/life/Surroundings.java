package petri.life;

import petri.life.circuit.CircuitBuilder;
import petri.life.circuit.Gate;
import petri.life.rule.Neighbourhood;

/** The wires of one plane of cells in a circuit: its rows, and the same rows of the tiles to the west and to the east. */
record Surroundings(CircuitBuilder circuit, int west, int centre, int east) {
    static Surroundings input(CircuitBuilder circuit) {
        return new Surroundings(circuit, circuit.input(), circuit.input(), circuit.input());
    }

    /** The cells that are set both here and there. */
    Surroundings and(Surroundings other) {
        return new Surroundings(
                circuit,
                circuit.and(west, other.west),
                circuit.and(centre, other.centre),
                circuit.and(east, other.east));
    }

    /** The nine digits of each cell's {@linkplain Neighbourhood window}, lowest first. */
    int[] window() {
        int[] digits = new int[9];
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                digits[Integer.numberOfTrailingZeros(Neighbourhood.bit(dx, dy))] = fromRow(dy, beside(dx));
            }
        }
        return digits;
    }

    /**
     * Sums of each cell's neighbours in the rows above, at and below it: three ones digits, and then three twos digits. The
     * cell itself is counted too, so that in a Moore neighbourhood one sum serves all three rows.
     */
    int[] rowSums(Neighbourhood neighbourhood) {
        int[] sums = new int[6];
        for (int dy = -1; dy <= 1; dy++) {
            int[] row = new int[3];
            boolean whole = true;
            for (int dx = -1; dx <= 1; dx++) {
                boolean counts = ((neighbourhood.mask() | Neighbourhood.CENTRE) & Neighbourhood.bit(dx, dy)) != 0;
                row[dx + 1] = counts ? beside(dx) : CircuitBuilder.ZEROS;
                whole &= counts;
            }
            int sum = whole ? circuit.gate(Gate.ADD_ROW, west, centre, east) : circuit.gate(Gate.ADD, row);
            sums[dy + 1] = fromRow(dy, sum);
            sums[dy + 4] = fromRow(dy, sum + 1);
        }
        return sums;
    }

    /** The total of the {@link #rowSums}, as four digits that are worth one, two, two and four. */
    int[] partsOfTotal(Neighbourhood neighbourhood) {
        int[] sums = rowSums(neighbourhood);
        int ones = circuit.gate(Gate.ADD, sums[0], sums[1], sums[2]);
        int twos = circuit.gate(Gate.ADD, sums[3], sums[4], sums[5]);
        return new int[] {ones, ones + 1, twos, twos + 1};
    }

    /** The same total in four binary digits, lowest first. */
    int[] total(Neighbourhood neighbourhood) {
        int[] parts = partsOfTotal(neighbourhood);
        int carry = circuit.and(parts[1], parts[2]);
        return new int[] {
            parts[0], circuit.xor(parts[1], parts[2]), circuit.xor(parts[3], carry), circuit.and(parts[3], carry)
        };
    }

    private int beside(int dx) {
        return dx == 0
                ? centre
                : dx < 0 ? circuit.gate(Gate.LEFT, west, centre) : circuit.gate(Gate.RIGHT, centre, east);
    }

    private int fromRow(int dy, int wire) {
        return dy == 0 ? wire : circuit.gate(dy < 0 ? Gate.ABOVE : Gate.BELOW, wire);
    }
}
