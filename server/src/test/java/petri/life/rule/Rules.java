package petri.life.rule;

import java.util.Base64;
import java.util.Random;

/** Random rules, spelled as untidily as Golly allows. */
public enum Rules {
    TOTALISTIC,
    NON_TOTALISTIC,
    HEXAGONAL,
    VON_NEUMANN,
    MAP,
    /** Over any of the families above. */
    GENERATIONS;

    private static final int[] STATES = {2, 3, 3, 4, 5, 6, 9, 10, 25, 256};

    public static Rule any(Random random) {
        return values()[random.nextInt(values().length)].rule(random);
    }

    public Rule rule(Random random) {
        return Rule.parse(spelling(random));
    }

    public String spelling(Random random) {
        return this == GENERATIONS
                ? values()[random.nextInt(ordinal())].spelling(random, "/" + STATES[random.nextInt(STATES.length)])
                : spelling(random, "");
    }

    private String spelling(Random random, String states) {
        if (this == MAP) {
            byte[] table = new byte[new int[] {64, 16, 4}[random.nextInt(3)]];
            random.nextBytes(table);
            table[0] &= 0x7F;
            return "MAP" + Base64.getEncoder().encodeToString(table) + states;
        }
        String births = list(1, random);
        String survivals = list(0, random);
        String lists = switch (random.nextInt(3)) {
            case 0 -> "B" + births + "/S" + survivals;
            case 1 -> "s" + survivals + "/b" + births;
            default -> survivals + "/" + births;
        };
        return lists + states + (this == HEXAGONAL ? "H" : this == VON_NEUMANN ? "v" : "");
    }

    private String list(int least, Random random) {
        StringBuilder list = new StringBuilder();
        for (int count = this == HEXAGONAL ? 6 : this == VON_NEUMANN ? 4 : 8; count >= least; count--) {
            if (random.nextBoolean()) {
                list.append(count);
                if (this == NON_TOTALISTIC && count % 8 != 0) {
                    list.append(random.nextBoolean() ? "-" : "");
                    HenselLetters.of(count)
                            .chars()
                            .filter(letter -> random.nextBoolean())
                            .forEach(list::appendCodePoint);
                }
            }
        }
        return list.toString();
    }
}
