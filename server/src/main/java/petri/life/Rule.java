package petri.life;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import petri.error.InvalidInputException;

/** A B/S rule. Bit {@code n} of each mask is set if {@code n} live neighbours give a birth, or let a cell survive. */
public record Rule(int births, int survivals) {
    public static final Rule LIFE = new Rule(1 << 3, 1 << 2 | 1 << 3);

    private static final List<Pattern> SPELLINGS = Stream.of(
                    "b(?<b>[0-8]*)[/_]?s(?<s>[0-8]*)", "s(?<s>[0-8]*)[/_]?b(?<b>[0-8]*)", "(?<s>[0-8]*)/(?<b>[0-8]*)")
            .map(Pattern::compile)
            .toList();

    public Rule {
        if ((births & 1) != 0) {
            throw new InvalidInputException("Rules with B0, a birth on no neighbours, are not supported");
        }
    }

    /** Reads {@code B3/S23}, {@code b3s23}, {@code S23/B3}, {@code 23/3} or {@code Life}. */
    public static Rule parse(String text) {
        String spelling = text.toLowerCase(Locale.ROOT).replace(" ", "");
        if (spelling.equals("life")) {
            return LIFE;
        }
        for (Pattern pattern : SPELLINGS) {
            Matcher match = pattern.matcher(spelling);
            if (match.matches()) {
                return new Rule(mask(match.group("b")), mask(match.group("s")));
            }
        }
        throw new InvalidInputException("The rule " + InvalidInputException.quote(text)
                + " is not supported: it must be a B/S rule like B3/S23");
    }

    @Override
    public String toString() {
        return "B" + digits(births) + "/S" + digits(survivals);
    }

    private static int mask(String digits) {
        return digits.chars().map(digit -> 1 << (digit - '0')).reduce(0, (a, b) -> a | b);
    }

    private static String digits(int mask) {
        return IntStream.rangeClosed(0, 8)
                .filter(count -> (mask >> count & 1) != 0)
                .mapToObj(Integer::toString)
                .collect(Collectors.joining());
    }
}
