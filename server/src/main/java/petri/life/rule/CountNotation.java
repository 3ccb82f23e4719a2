package petri.life.rule;

import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rules that list numbers of neighbours, each perhaps with {@link HenselLetters}: {@code B2-a/S12} or {@code 345/2/4H}. */
final class CountNotation {
    /** A number of neighbours, with the letters that it is limited to or, after a minus, that it excludes. */
    private static final Pattern TERM = Pattern.compile("(\\d)(-?)([a-z]*+)");

    private CountNotation() {}

    /** The table that a list for births and a list for survivals describe. */
    static IntPredicate read(String births, String survivals, Neighbourhood neighbourhood) {
        int[] born = readList(births, neighbourhood);
        int[] surviving = readList(survivals, neighbourhood);
        return window -> {
            int[] letters = (window & Neighbourhood.CENTRE) == 0 ? born : surviving;
            return (letters[neighbourhood.count(window)] & HenselLetters.letterOf(window & neighbourhood.mask())) != 0;
        };
    }

    static Rule twoStates(Neighbourhood neighbourhood, IntPredicate lives) {
        String spelling = "B" + writeList(lives, 0, neighbourhood) + "/S"
                + writeList(lives, Neighbourhood.CENTRE, neighbourhood) + suffix(neighbourhood);
        return new Rule(spelling, neighbourhood, 2, lives);
    }

    static Rule generations(Neighbourhood neighbourhood, int states, IntPredicate lives) {
        String spelling = writeList(lives, Neighbourhood.CENTRE, neighbourhood) + "/"
                + writeList(lives, 0, neighbourhood) + "/" + states + suffix(neighbourhood);
        return new Rule(spelling, neighbourhood, states, lives);
    }

    /** The set of letters for each number of neighbours. As in Golly, the letters of a repeated number are put together. */
    private static int[] readList(String list, Neighbourhood neighbourhood) {
        int[] named = new int[9];
        int listed = 0;
        int excluding = 0;
        Matcher term = TERM.matcher(list);
        for (int at = 0; at < list.length(); at = term.end()) {
            if (!term.region(at, list.length()).lookingAt()) {
                throw new RuleReader.Fault("a letter or a minus must follow a number of neighbours");
            }
            int count = Integer.parseInt(term.group(1));
            if (count > neighbourhood.size()) {
                throw new RuleReader.Fault("a cell has only " + neighbourhood.size() + " neighbours, not " + count);
            }
            listed |= 1 << count;
            excluding |= term.group(2).isEmpty() ? 0 : 1 << count;
            named[count] |= readLetters(term.group(3), count, neighbourhood);
        }
        int[] letters = new int[named.length];
        for (int count = 0; count < letters.length; count++) {
            if ((listed >> count & 1) != 0) {
                boolean excludes = named[count] == 0 || (excluding >> count & 1) != 0;
                letters[count] = excludes ? ~named[count] : named[count];
            }
        }
        return letters;
    }

    private static int readLetters(String letters, int count, Neighbourhood neighbourhood) {
        int set = 0;
        for (int i = 0; i < letters.length(); i++) {
            char letter = letters.charAt(i);
            if (neighbourhood != Neighbourhood.MOORE) {
                throw new RuleReader.Fault("hexagonal and von Neumann rules take no letters after their numbers");
            }
            int index = HenselLetters.of(count).indexOf(letter);
            if (index < 0) {
                throw new RuleReader.Fault("there is no neighbourhood " + count + letter);
            }
            set |= 1 << index;
        }
        return set;
    }

    private static String writeList(IntPredicate lives, int centre, Neighbourhood neighbourhood) {
        int[] included = new int[9];
        int[] excluded = new int[9];
        for (int window = 0; window < Neighbourhood.WINDOWS; window++) {
            if ((window & ~neighbourhood.mask()) == 0) {
                (lives.test(window | centre) ? included : excluded)[neighbourhood.count(window)] |=
                        HenselLetters.letterOf(window);
            }
        }
        StringBuilder list = new StringBuilder();
        for (int count = 0; count < included.length; count++) {
            if (included[count] != 0) {
                String plain = writeLetters(included[count], count);
                String negated = "-" + writeLetters(excluded[count], count);
                list.append(count)
                        .append(excluded[count] == 0 ? "" : plain.length() <= negated.length() ? plain : negated);
            }
        }
        return list.toString();
    }

    private static String writeLetters(int set, int count) {
        StringBuilder letters = new StringBuilder();
        for (int left = set; left != 0; left &= left - 1) {
            letters.append(HenselLetters.of(count).charAt(Integer.numberOfTrailingZeros(left)));
        }
        return letters.toString();
    }

    private static String suffix(Neighbourhood neighbourhood) {
        return neighbourhood == Neighbourhood.HEXAGONAL ? "H" : neighbourhood == Neighbourhood.VON_NEUMANN ? "V" : "";
    }
}
