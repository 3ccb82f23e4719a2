package petri.pattern.read;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.pattern.CaptionBuilder;
import petri.pattern.Regex;

/**
 * Judges each line that a reader passes over, so that none that looks like data is dropped in silence. If it may belong
 * to the pattern, the file is refused. If it lies outside the pattern's own marks, the file opens with a notice.
 */
final class SkippedLines implements Lines.Listener {
    /** Skipping a header that is too damaged to read would run the pattern under the wrong rule. */
    private static final Regex RULE_FIELD = new Regex("(?i)rule *+=");

    /** The end of one row of RLE and the start of the next, which no prose has. */
    private static final Regex RLE_ROWS = new Regex("[bo]\\d*+\\$\\d*+[bo]");

    private final Format.Start start;
    private final PatternBuilder builder;
    /** The words after an RLE's {@code !}. They are its comments, unless a second pattern follows them. */
    private final List<String> remarks = new ArrayList<>();

    private int remarkCharacters;
    private boolean secondPattern;
    /** A section's heading below the end, until the line that follows it has been seen. */
    private @Nullable String heading;

    SkippedLines(Format.Start start, PatternBuilder builder) {
        this.start = start;
        this.builder = builder;
    }

    /** A line above the first one that the reader gets. */
    void opening(Lines lines) {
        String line = lines.text();
        if (lines.isComment()) {
            builder.comment(line);
        } else if (!start.marked() && start.format().isPartlyData(line)) {
            throw partlyData(line);
        } else if (!start.marked() && RULE_FIELD.occursIn(line)) {
            throw Lines.unexpected(line, "a header such as x = 3, y = 3, rule = B3/S23");
        } else if (isAnyData(line) || RLE_ROWS.occursIn(line)) {
            builder.omit(lines);
        }
    }

    @Override
    public void closing(Lines lines) {
        String line = lines.text();
        if (lines.isComment()) {
            builder.comment(line);
        } else if (isAnyData(line) && !start.marked()) {
            throw new InvalidInputException("Found " + InvalidInputException.quote(line)
                    + ", which is data of another format than the lines above it: remove one or the other");
        } else if (start.format().isPartlyData(line)) {
            throw partlyData(line);
        } else if (isAnyData(line)) {
            builder.omit(lines);
        }
    }

    @Override
    public void afterEnd(Lines lines) {
        String line = lines.text();
        Directives.refuseInclusion(line);
        boolean header = lines.isContent() && RleHeader.indexIn(line) >= 0;
        secondPattern |= header;
        refuseFurtherSection(lines);
        if (lines.isContent()
                && (header || isAnyData(line) || RLE_ROWS.occursIn(line) || ApgcodeReader.occursIn(line))) {
            builder.omit(lines);
        }
        if (start.format() == Format.RLE && remarkCharacters <= CaptionBuilder.MAX_CHARACTERS) {
            remarks.add(line);
            remarkCharacters += line.length() + 1;
        }
    }

    /** To be called after the last line. */
    void finish() {
        if (!secondPattern) {
            remarks.forEach(builder::remark);
        }
    }

    /** A line such as {@code #P x y} below the end places more of this pattern, if cells without a header follow it. */
    private void refuseFurtherSection(Lines lines) {
        String line = lines.text();
        Directives.refuseRleSection(line);
        if (SectionReader.isHeading(line)) {
            heading = line;
        } else if (heading != null && lines.isContent()) {
            if (!secondPattern && (isAnyData(line) || PlaintextReader.resemblesRow(line))) {
                Directives.refuseSection(heading);
            }
            heading = null;
        }
    }

    private static boolean isAnyData(String line) {
        return Stream.of(Format.values()).anyMatch(format -> format.isData(line));
    }

    private static InvalidInputException partlyData(String line) {
        return new InvalidInputException("Found " + InvalidInputException.quote(line)
                + ", which looks partly like cells: remove its words, or put # before it if it is a comment");
    }
}
