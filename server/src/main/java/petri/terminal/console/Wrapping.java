package petri.terminal.console;

import java.util.ArrayList;
import java.util.List;

/** Breaks text into rows of the window. */
public final class Wrapping {
    private Wrapping() {}

    /** Breaks after a space where there is one. Each row takes at least one character, however narrow the window. */
    public static List<String> rows(String text, int firstColumns, int laterColumns) {
        List<String> rows = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = text.offsetByCodePoints(start, 1);
            int free = (rows.isEmpty() ? firstColumns : laterColumns) - Canvas.columnsOf(text.codePointAt(start));
            while (end < text.length() && (free -= Canvas.columnsOf(text.codePointAt(end))) >= 0) {
                end = text.offsetByCodePoints(end, 1);
            }
            int space = text.lastIndexOf(' ', end);
            end = end < text.length() && space > start ? space + 1 : end;
            rows.add(text.substring(start, end));
            start = end;
        }
        return rows;
    }
}
