package petri.pattern;

import java.util.regex.Matcher;

/** Life 1.05: pictures of the cells, each under a {@code #P x y} line that gives its top left corner. */
final class Life105Reader {
    private static final Regex BLOCK =
            new Regex("#P *+" + PatternBuilder.COORDINATE + "[ ,]++" + PatternBuilder.COORDINATE);

    private Life105Reader() {}

    static boolean startsBlock(String line) {
        return line.startsWith("#P") && BLOCK.matches(line);
    }

    static void read(Lines lines, PatternBuilder builder) {
        builder.origin(0, 0);
        long left = 0;
        long y = 0;
        do {
            String line = lines.text();
            if (line.equals("#P") || line.startsWith("#P ") || startsBlock(line)) {
                Matcher block = BLOCK.matcher(line.equals("#P") ? "#P 0 0" : line);
                if (!block.matches()) {
                    throw Lines.unexpected(line, "#P and two coordinates");
                }
                left = Long.parseLong(block.group(1));
                y = Long.parseLong(block.group(2));
            } else if (lines.isComment()) {
                builder.comment(line);
            } else if (PlaintextReader.resemblesRow(line) || (line.contains("*") && !line.contains(" "))) {
                PlaintextReader.addRow(line, left, y++, builder.cells());
            } else if (!line.isEmpty()) {
                lines.skipClosingProse(PlaintextReader::resemblesRow, PlaintextReader.EXPECTED);
            }
        } while (lines.next());
    }
}
