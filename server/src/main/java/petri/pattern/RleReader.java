package petri.pattern;

import petri.life.CellList;
import petri.life.InvalidInputException;

/** Run-length encoding. */
final class RleReader {
    private RleReader() {}

    static CellList cells(String data) {
        CellList.Builder cells = new CellList.Builder();
        int x = 0;
        int y = 0;
        int count = 0;
        for (int i = 0; i < data.length() && data.charAt(i) != '!'; i++) {
            char c = data.charAt(i);
            int run = Math.max(count, 1);
            if (c >= '0' && c <= '9' && count < 1000) {
                count = count * 10 + c - '0';
            } else if (c == '$') {
                y += run;
                x = 0;
                count = 0;
            } else if (c == 'b' || c == 'o') {
                for (int n = 0; c == 'o' && n < run; n++) {
                    cells.add(x + n, y, 0);
                }
                x += run;
                count = 0;
            } else if (!Character.isWhitespace(c)) {
                throw new InvalidInputException("Unexpected " + InvalidInputException.quote(String.valueOf(c)));
            }
        }
        return cells.build();
    }
}
