package petri.pattern;

import petri.error.InvalidInputException;

/** Reads a pattern file of any format, as people really save and paste them. The content decides the format. */
public final class PatternReader {
    /** The limit on a file's size, before and after unzipping. */
    public static final int MAX_BYTES = 8 << 20;

    public static final int MAX_CELLS = 1_000_000;

    private PatternReader() {}

    /** Throws an {@link InvalidInputException} with the cause and, where there is one, the line. */
    public static Pattern read(byte[] bytes) {
        String text = withLineEnds(FileText.decode(bytes));
        if (text.isBlank()) {
            throw new InvalidInputException("The file is empty");
        }
        Format.Start start = Format.detect(text)
                .orElseThrow(() -> new InvalidInputException(
                        "No pattern found: Petri reads RLE, plaintext, Life 1.05, Life 1.06, macrocell and apgcodes"));
        Lines lines = new Lines(text);
        PatternBuilder draft = new PatternBuilder();
        try {
            while (lines.next() && lines.offset() < start.offset()) {
                if (lines.isComment()) {
                    draft.comment(lines.text());
                }
            }
            start.format().read(lines, draft);
        } catch (InvalidInputException refusal) {
            throw new InvalidInputException("Line " + lines.number() + ": " + refusal.getMessage());
        }
        return draft.finish();
    }

    /** A one-line text box turns line ends into spaces, which would leave an RLE file inside its first comment. */
    private static String withLineEnds(String text) {
        String line = text.strip();
        int header = line.indexOf('\n') < 0 ? RleHeader.indexIn(line) : -1;
        return header <= 0 ? text : line.substring(0, header).replace(" #", "\n#") + "\n" + line.substring(header);
    }
}
