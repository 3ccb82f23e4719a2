package petri.pattern;

import java.util.Optional;
import petri.error.InvalidInputException;

/** The formats that Petri reads, and how a text gives its format away. */
enum Format {
    RLE,
    PLAINTEXT,
    LIFE_105,
    LIFE_106,
    MACROCELL,
    APGCODE;

    /** A single line of data among more prose than this is taken for a coincidence, like a rule of asterisks. */
    private static final int PROSE_AROUND_ONE_LINE = 2;

    /** A format, and the offset of the line where its reader must start. */
    record Start(Format format, int offset) {}

    /** A header anywhere outranks the look of the data, and an apgcode may be a mere caption, so it comes last. */
    static Optional<Start> detect(String text) {
        return byHeader(new Lines(text)).or(() -> byData(new Lines(text))).or(() -> byApgcode(new Lines(text)));
    }

    /** Reads from the current line on. */
    void read(Lines lines, PatternBuilder draft) {
        switch (this) {
            case RLE -> RleReader.read(lines, draft);
            case PLAINTEXT -> PlaintextReader.read(lines, draft);
            case LIFE_105 -> Life105Reader.read(lines, draft);
            case LIFE_106 -> Life106Reader.read(lines, draft);
            case MACROCELL -> MacrocellReader.read(lines, draft);
            case APGCODE -> ApgcodeReader.read(lines, draft);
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
                throw new InvalidInputException("MCell files are not supported: save the pattern as RLE");
            } else if (lines.isContent() && RleHeader.indexIn(line) >= 0) {
                return RLE.at(lines);
            }
        }
        return Optional.empty();
    }

    /** One line of RLE settles it. The other formats' lines look more like prose, so they need a second one. */
    private static Optional<Start> byData(Lines lines) {
        Optional<Start> firstBlock = Optional.empty();
        Optional<Start> wrappedRle = Optional.empty();
        Optional<Start> guess = Optional.empty();
        int prose = 0;
        while (lines.next()) {
            String line = lines.text();
            if (lines.isContent() && RleReader.resemblesData(line)) {
                return guess.isPresent() && !line.contains("$") ? guess : wrappedRle.or(() -> RLE.at(lines));
            }
            wrappedRle = RleReader.mayBeginData(line) ? wrappedRle.or(() -> RLE.at(lines)) : Optional.empty();
            firstBlock = firstBlock.or(() -> Life105Reader.startsBlock(line) ? LIFE_105.at(lines) : Optional.empty());
            Optional<Start> here = Optional.empty();
            if ((lines.isContent() && PlaintextReader.resemblesRow(line)) || PlaintextReader.isHashRow(line)) {
                here = firstBlock.or(() -> PLAINTEXT.at(lines));
            } else if (lines.isContent() && Life106Reader.isCell(line)) {
                here = LIFE_106.at(lines);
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

    private static Optional<Start> byApgcode(Lines lines) {
        while (lines.nextContent()) {
            if (ApgcodeReader.occursIn(lines.text())) {
                return APGCODE.at(lines);
            }
        }
        return Optional.empty();
    }

    private Optional<Start> at(Lines lines) {
        return Optional.of(new Start(this, lines.offset()));
    }

    private static boolean startsWith(String line, String mark) {
        return line.regionMatches(true, 0, mark, 0, mark.length());
    }
}
