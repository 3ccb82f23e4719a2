package petri.pattern.read;

import petri.error.InvalidInputException;
import petri.pattern.Regex;

/** Xlife's lines that look like comments and change the cells. None of them may be skipped. */
final class Directives {
    /** {@code #I name x y turns flip delay} includes a file or a block, and {@code #B name} begins a block. */
    private static final Regex INCLUSION =
            new Regex("#I ++\\S++(?: ++[-+]?\\d++|(?: ++[-+]?\\d++){2}(?: .*)?)?|#I ++\\S*:\\S.*|#B ++\\S++");
    /** Begins a section of RLE. */
    private static final Regex RLE_SECTION = new Regex("#M(?: ++[-+]?\\d++){0,2}");

    private Directives() {}

    static void refuseInclusion(String line) {
        if (INCLUSION.matches(line)) {
            throw refusal(line, "builds the pattern from other patterns");
        }
    }

    /** For a line below an RLE's end mark. Only Xlife begins another section of the same pattern so. */
    static void refuseRleSection(String line) {
        if (RLE_SECTION.matches(line)) {
            refuseSection(line);
        }
    }

    /** For a line among the cells of a format that has no sections. */
    static void refuseSection(String line) {
        if (SectionReader.isHeading(line) || RLE_SECTION.matches(line)) {
            throw refusal(line, "moves the cells that follow it");
        }
    }

    private static InvalidInputException refusal(String line, String effect) {
        return new InvalidInputException("The Xlife directive " + InvalidInputException.quote(line) + " " + effect
                + ", which Petri cannot do here: save the pattern as one RLE");
    }
}
