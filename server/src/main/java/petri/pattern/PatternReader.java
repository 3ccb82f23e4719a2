package petri.pattern;

import java.nio.charset.StandardCharsets;
import petri.life.CellList;
import petri.life.InvalidInputException;
import petri.life.Rect;
import petri.life.Rule;

/** Reads a pattern file. */
public final class PatternReader {
    public static final int MAX_BYTES = 8 << 20;

    private PatternReader() {}

    public static Pattern read(byte[] bytes) {
        CellList cells = RleReader.cells(new String(bytes, StandardCharsets.UTF_8).replaceAll("(?m)^[#x].*$", ""));
        Rect box = cells.bounds().orElseThrow(() -> new InvalidInputException("The file holds no pattern"));
        return new Pattern(
                null,
                Rule.LIFE,
                cells.shifted(-box.x(), -box.y()),
                (int) box.width(),
                (int) box.height(),
                false,
                null,
                null);
    }
}
