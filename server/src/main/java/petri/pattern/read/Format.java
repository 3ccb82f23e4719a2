package petri.pattern.read;

import java.util.Optional;
import java.util.function.Function;
import petri.pattern.Regex;

/** The formats that Petri reads, and how to tell which one a text is in. */
enum Format {
    RLE,
    PLAINTEXT,
    LIFE_105,
    LIFE_106,
    MACROCELL,
    MCELL,
    APGCODE;

    /** With more lines of prose than this, one line that looks like data, such as {@code ***}, is not a pattern. */
    private static final int PROSE_AROUND_ONE_LINE = 2;

    private static final Regex PART_OF_RLE =
            new Regex("[bo.A-X]\\d*+\\$|\\$\\d*+[bo.]|\\b\\d++[bo][\\dbo]*+\\b|^(?!bob\\b|boo\\b)[bo][\\dbo]*+\\b");
    private static final Regex PART_OF_CELL_LIST = new Regex("(?:^|: *+)[(\\[]?[-−–+]?\\d++[ ,;]++[-−–+]?\\d++\\b"
            // After other words, a pair must be in brackets, or end the line and be too short for a date.
            + "|[(\\[][-−–+]?\\d++[ ,;]++[-−–+]?\\d++[)\\]]| [-−–+]?\\d++ ++[-−–+]?\\d{1,3}$");
    private static final Regex PART_OF_MACROCELL = new Regex("\\b\\d++(?: ++\\d++){3}|[.*]\\$|\\$[.*]");
    private static final Regex PART_OF_MCELL = new Regex("[.A-X]\\d*+\\$|\\$\\d*+[.A-X]|^[\\d.A-X]++$");

    /**
     * A format, and the offset of the line where its reader must start.
     *
     * @param marked whether a header says so, and not only the look of the data
     */
    record Start(Format format, int offset, boolean marked) {}

    /**
     * A header decides, wherever it is, and else the data does. An apgcode comes last, since it may be a caption. A text is
     * refused if it shows itself as a script before it has a header.
     */
    static Optional<Start> detect(FileText text) {
        return search(text, Format::byHeader)
                .map(start -> new Start(start.format(), start.offset(), true))
                .or(() -> search(text, Format::byData))
                .or(() -> search(text, Format::byApgcode));
    }

    /** Reads from the current line on. */
    void read(Lines lines, PatternBuilder builder) {
        switch (this) {
            case RLE -> RleReader.read(lines, builder);
            case PLAINTEXT -> PlaintextReader.read(lines, builder);
            case LIFE_105, LIFE_106 -> SectionReader.read(lines, builder, this == LIFE_105);
            case MACROCELL -> MacrocellReader.read(lines, builder);
            case MCELL -> MCellReader.read(lines, builder);
            case APGCODE -> ApgcodeReader.read(lines, builder);
        }
    }

    /** Whether a whole line could be this format's cells, even without a header. */
    boolean isData(String line) {
        return switch (this) {
            case RLE -> RleReader.resemblesData(line) && PART_OF_RLE.occursIn(line);
            case PLAINTEXT, LIFE_105 -> PlaintextReader.isRowWithCells(line);
            case LIFE_106 -> SectionReader.isCell(line);
            case MACROCELL, MCELL, APGCODE -> false;
        };
    }

    /** Whether a line has some of this format's cells in it, perhaps among words. */
    boolean isPartlyData(String line) {
        return switch (this) {
            case RLE -> PART_OF_RLE.occursIn(line);
            case PLAINTEXT -> PlaintextReader.holdsRow(line);
            case LIFE_105, LIFE_106 -> PlaintextReader.holdsRow(line) || PART_OF_CELL_LIST.occursIn(line);
            case MACROCELL -> PART_OF_MACROCELL.occursIn(line);
            case MCELL -> PART_OF_MCELL.occursIn(line);
            case APGCODE -> false;
        };
    }

    private static Optional<Start> search(FileText text, Function<Lines, Optional<Start>> finder) {
        try (Lines lines = new Lines(text)) {
            return finder.apply(lines);
        }
    }

    private static Optional<Start> byHeader(Lines lines) {
        while (lines.next()) {
            String line = lines.text();
            if (startsWith(line, "#Life 1.05")) {
                return LIFE_105.at(lines);
            } else if (startsWith(line, "#Life 1.06")) {
                return LIFE_106.at(lines);
            } else if (startsWith(line, "[M2]")) {
                return MACROCELL.at(lines);
            } else if (startsWith(line, "#MCell")) {
                return MCELL.at(lines);
            } else if (lines.isContent() && RleHeader.indexIn(line) >= 0) {
                return RLE.at(lines);
            } else if (lines.isContent()) {
                GollyScripts.refuse(line);
            }
        }
        return Optional.empty();
    }

    /** One line of RLE is enough. The other formats' lines look more like prose, so two of them are needed. */
    private static Optional<Start> byData(Lines lines) {
        Optional<Start> firstSection = Optional.empty();
        Optional<Start> wrappedRle = Optional.empty();
        Optional<Start> guess = Optional.empty();
        int prose = 0;
        while (lines.next()) {
            String line = lines.text();
            if (lines.isContent() && RleReader.resemblesData(line) && !resemblesRleByChance(line)) {
                return guess.isPresent() && !line.contains("$") ? guess : wrappedRle.or(() -> RLE.at(lines));
            }
            wrappedRle = RleReader.mayBeginData(line) ? wrappedRle.or(() -> RLE.at(lines)) : Optional.empty();
            firstSection = firstSection.or(() -> SectionReader.isHeading(line) ? LIFE_105.at(lines) : Optional.empty());
            Optional<Start> here = Optional.empty();
            if ((lines.isContent() && PlaintextReader.resemblesRow(line)) || PlaintextReader.isHashRow(line)) {
                here = firstSection.or(() -> PLAINTEXT.at(lines));
            } else if (lines.isContent() && SectionReader.isCell(line)) {
                here = firstSection.or(() -> LIFE_106.at(lines));
            }
            if (here.isEmpty()) {
                prose += lines.isContent() ? 1 : 0;
            } else if (guess.map(Start::format).equals(here.map(Start::format))) {
                return guess;
            } else {
                guess = here;
            }
        }
        return prose <= PROSE_AROUND_ONE_LINE ? guess : Optional.empty();
    }

    /** Counts in a picture do, and so does an apgcode that is mostly digits. */
    private static boolean resemblesRleByChance(String line) {
        return !line.contains("$") && (PlaintextReader.isCountedRow(line) || ApgcodeReader.occursIn(line));
    }

    private static Optional<Start> byApgcode(Lines lines) {
        while (lines.nextContent()) {
            if (ApgcodeReader.occursIn(lines.text())) {
                return APGCODE.at(lines);
            }
        }
        return Optional.empty();
    }

    private Optional<Start> at(Lines lines) {
        return Optional.of(new Start(this, lines.offset(), false));
    }

    private static boolean startsWith(String line, String mark) {
        return line.regionMatches(true, 0, mark, 0, mark.length());
    }
}
