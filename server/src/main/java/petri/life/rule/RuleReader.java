package petri.life.rule;

import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/** Tells a rule's notation from its text, and reads it. */
final class RuleReader {
    /** The longest that Golly reads. */
    private static final int MAX_LENGTH = 500;

    private static final Pattern WOLFRAM = Pattern.compile("w(\\d{1,9})");
    private static final Pattern LARGER_THAN_LIFE = Pattern.compile("r\\d+,.*|\\d+(,\\d+){4}");

    /** The lists, and then the number of states: as Golly has it, as LifeWiki has it, and as Catagolue has it. */
    private static final List<Pattern> GENERATIONS = compile(
            "(?<lists>[^/_]*[/_][^/_]*)[/_][cg]?(?<states>\\d{1,9})",
            "(?<lists>b[^/_]*s[^/_]*)[/_]?g(?<states>\\d{1,9})",
            "g(?<states>\\d{1,9})[/_]?(?<lists>b.*)");

    /** The orders of the two lists. Without a B or an S, survival comes first. */
    private static final List<Pattern> LISTS = compile(
            "b(?<b>[^bs/_]*)(?:[/_]s?|s|$)(?<s>[^bs/_]*)",
            "s(?<s>[^bs/_]*)(?:[/_]b?|b|$)(?<b>[^bs/_]*)",
            "(?<b>[^bs/_]*)[/_]s(?<s>[^bs/_]*)",
            "(?<s>[^bs/_]*)[/_]b?(?<b>[^bs/_]*)");

    /** Golly reads a B or an S among the numbers of a list as if it stood before them. */
    private static final Pattern LATE_INITIAL = Pattern.compile("(^|/)(\\d++)([bs])(?=\\d*+(/|$))");

    private static final Pattern WORD = Pattern.compile("(?![bs][\\d/_])\\p{L}.*");

    /** Why a rule cannot be read. The reader adds which rule it is. */
    static final class Fault extends InvalidInputException {
        private static final long serialVersionUID = 1;

        Fault(String reason) {
            super(reason);
        }
    }

    private RuleReader() {}

    static Rule read(String text) {
        try {
            if (text.length() > MAX_LENGTH) {
                throw new Fault("it is longer than " + MAX_LENGTH + " characters");
            }
            return readSpelling(RuleNames.spellingOf(text).orElse(text).replace(" ", ""));
        } catch (Fault fault) {
            throw new InvalidInputException(
                    "The rule " + InvalidInputException.quote(text) + " is not supported: " + fault.reason());
        }
    }

    private static Rule readSpelling(String spelling) {
        String lower = spelling.toLowerCase(Locale.ROOT);
        if (lower.contains(":")) {
            throw new Fault(
                    "what follows its colon is a grid. Leave that out, and choose the board apart from the rule");
        }
        if (lower.startsWith("map")) {
            return readMap(spelling);
        }
        Matcher wolfram = WOLFRAM.matcher(lower);
        if (wolfram.matches()) {
            return wolfram(Integer.parseInt(wolfram.group(1)));
        }
        if (LARGER_THAN_LIFE.matcher(lower).matches()) {
            throw new Fault("it is a Larger than Life rule, and Petri's cells see only their nearest neighbours");
        }
        return readCounts(lower);
    }

    private static Rule readCounts(String spelling) {
        Neighbourhood neighbourhood = spelling.endsWith("h")
                ? Neighbourhood.HEXAGONAL
                : spelling.endsWith("v") ? Neighbourhood.VON_NEUMANN : Neighbourhood.MOORE;
        String counts = spelling.substring(0, spelling.length() - (neighbourhood == Neighbourhood.MOORE ? 0 : 1));
        Matcher generations = firstMatch(GENERATIONS, counts);
        String both = generations == null ? counts : generations.group("lists");
        Matcher lists = firstMatch(LISTS, LATE_INITIAL.matcher(both).replaceAll("$1$3$2"));
        if (lists == null || startsWithLetter(lists.group("b")) || startsWithLetter(lists.group("s"))) {
            throw new Fault(
                    WORD.matcher(spelling).matches()
                            ? "no rule has that name here. Petri can run a B/S rule like B3/S23 and its relatives, but no rule tables"
                            : "it must be a name, a B/S rule like B3/S23 or B2-a/S12, a Generations rule like 345/2/4, or a MAP rule");
        }
        IntPredicate lives = CountNotation.read(lists.group("b"), lists.group("s"), neighbourhood);
        return generations == null
                ? CountNotation.twoStates(neighbourhood, lives)
                : CountNotation.generations(neighbourhood, states(generations.group("states")), lives);
    }

    /** The table in Base64, with a bit for each state of the centre and its neighbours. Its length tells who those are. */
    private static Rule readMap(String spelling) {
        for (Neighbourhood neighbourhood :
                List.of(Neighbourhood.MOORE, Neighbourhood.HEXAGONAL, Neighbourhood.VON_NEUMANN)) {
            int length = (2 << neighbourhood.size()) / 6 + 1;
            Matcher map = Pattern.compile("(?i)map([a-z0-9+/]{" + length + "})(?:==)?(?:/(\\d{1,3}))?")
                    .matcher(spelling);
            if (map.matches()) {
                return map(map.group(1), neighbourhood, map.group(2));
            }
        }
        throw new Fault("a MAP rule has 86, 22 or 6 characters of Base64");
    }

    private static Rule map(String base64, Neighbourhood neighbourhood, @Nullable String statesGiven) {
        byte[] table = Base64.getDecoder().decode(base64);
        int states = statesGiven == null ? 2 : states(statesGiven);
        // Golly takes a hexagonal table's rows from the bottom up, except in its Generations algorithm.
        IntUnaryOperator order = neighbourhood == Neighbourhood.HEXAGONAL && statesGiven == null
                ? window -> window >> 6 | window & 0070 | (window & 0007) << 6
                : window -> window;
        int mask = order.applyAsInt(neighbourhood.mask() | Neighbourhood.CENTRE);
        return new Rule("MAP" + base64 + (statesGiven == null ? "" : "/" + states), neighbourhood, states, window -> {
            int index = compress(order.applyAsInt(window), mask);
            return (table[index / Byte.SIZE] << index % Byte.SIZE & 0x80) != 0;
        });
    }

    /** No cell dies, so each generation adds a row. */
    private static Rule wolfram(int number) {
        if (number > 255) {
            throw new Fault("Wolfram's rules end at W255");
        }
        return new Rule(
                "W" + number,
                Neighbourhood.ROW_ABOVE,
                2,
                window -> (window & Neighbourhood.CENTRE) != 0
                        || (number >> compress(window, Neighbourhood.ROW_ABOVE.mask()) & 1) != 0);
    }

    private static int states(String digits) {
        int states = Integer.parseInt(digits);
        if (states < 2 || states > Rule.MAX_STATES) {
            throw new Fault("a Generations rule has from 2 to " + Rule.MAX_STATES + " states");
        }
        return states;
    }

    /** The bits that a mask picks, moved together. */
    private static int compress(int bits, int mask) {
        int packed = 0;
        for (int bit = Integer.highestOneBit(mask); bit != 0; bit >>= 1) {
            if ((mask & bit) != 0) {
                packed = packed << 1 | ((bits & bit) == 0 ? 0 : 1);
            }
        }
        return packed;
    }

    private static boolean startsWithLetter(String list) {
        return !list.isEmpty() && Character.isLetter(list.charAt(0));
    }

    private static @Nullable Matcher firstMatch(List<Pattern> patterns, String text) {
        return patterns.stream()
                .map(pattern -> pattern.matcher(text))
                .filter(Matcher::matches)
                .findFirst()
                .orElse(null);
    }

    private static List<Pattern> compile(String... patterns) {
        return Stream.of(patterns).map(Pattern::compile).toList();
    }
}
