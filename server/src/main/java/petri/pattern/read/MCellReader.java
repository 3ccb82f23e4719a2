package petri.pattern.read;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import petri.error.InvalidInputException;
import petri.life.rule.Rule;
import petri.pattern.Regex;

/** Mirek's Cellebration: a keyword on each line, with the cells as multi-state RLE on the {@code #L} lines. */
final class MCellReader {
    /** Begins a line of cells, which only looks like a comment. */
    static final String CELLS = "#L ";

    private static final Regex KEYWORD = new Regex("(?s)#([A-Za-z]*+) *+(.*)");
    private static final Regex BOARD = new Regex("(\\d{1,9}) *+[xX] *+(\\d{1,9})");
    /** The games whose rules MCell spells as Golly does. */
    private static final Set<String> GAMES = Set.of("life", "generations");
    /** How MCell's table for LifeHistory begins. */
    private static final String HISTORY_TABLE = "1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2";

    private final PatternBuilder builder;
    private final Runs runs;
    private String game = "Life";
    private String rule = "";
    /** Golly's name for the rule, which outranks the game and its own spelling. */
    private String gollyRule = "";

    private int width;
    private int height;
    private boolean wraps;
    private boolean begun;

    private MCellReader(PatternBuilder builder) {
        this.builder = builder;
        this.runs = new Runs(builder.cells(), 0);
    }

    static void read(Lines lines, PatternBuilder builder) {
        MCellReader reader = new MCellReader(builder);
        while (lines.next()) {
            Matcher keyword = KEYWORD.matcher(lines.text());
            if (keyword.matches()) {
                reader.readLine(keyword.group(1).toUpperCase(Locale.ROOT), keyword.group(2), lines.text());
            } else if (lines.isContent()) {
                lines.skipProse();
            }
        }
        reader.finish();
    }

    private void readLine(String keyword, String value, String line) {
        switch (keyword) {
            case "L" -> readCells(value);
            case "GAME", "RULE", "GOLLY" -> readRule(keyword, value);
            case "BOARD" -> readBoard(value);
            case "WRAP" -> wraps = !value.equals("0");
            case "DIV" -> {
                if (value.contains("act=1") && !value.startsWith("#SYSTEM")) {
                    throw new InvalidInputException("The diversity " + InvalidInputException.quote(value)
                            + " changes cells as the pattern runs, which Petri cannot do");
                }
            }
            case "SPEED", "CCOLORS", "COLORING", "PALETTE" -> {}
            default -> {
                if (keyword.startsWith("L") && Format.MCELL.isPartlyData(line.substring(2))) {
                    throw Lines.unexpected(line, "#L, a space and the cells");
                }
                builder.comment(line);
            }
        }
    }

    private void readRule(String keyword, String value) {
        if (begun) {
            throw PatternBuilder.ruleTooLate();
        }
        switch (keyword) {
            case "GAME" -> game = value;
            case "GOLLY" -> gollyRule = value;
            // A long rule goes on over several lines, and its start is enough to know it by.
            default -> rule = rule.length() < HISTORY_TABLE.length() ? rule + value : rule;
        }
    }

    private void readBoard(String value) {
        Matcher size = BOARD.matcher(value);
        if (!size.matches()) {
            throw Lines.unexpected(value, "a board's size, such as 200x100");
        }
        width = Integer.parseInt(size.group(1));
        height = Integer.parseInt(size.group(2));
    }

    private void readCells(String data) {
        if (!begun) {
            builder.rule(ruleField());
            begun = true;
        }
        for (int i = 0; i < data.length(); i++) {
            char c = data.charAt(i);
            if (c >= 'A' && c <= 'X') {
                runs.add(value(runs.state(c)));
            } else if (c >= 'a' && c <= 'j' && !runs.hasPrefix()) {
                runs.prefix(c - 'a' + 1);
            } else if (c != ' ' && !runs.takeShared(c)) {
                throw Lines.unexpected(data.substring(i), "MCell's cells");
            }
        }
    }

    /** MCell colours a cell by its age with states that the rule lacks. Golly, too, reads those as alive. */
    private int value(int state) {
        return switch (builder.notation()) {
            case TWO_STATE, GENERATIONS -> builder.value(state < builder.rule().states() ? state : 1);
            // Its table for LifeHistory has a state 8, which is a mark on a dead cell.
            case HISTORY -> builder.value(state % 2);
            default -> builder.value(state);
        };
    }

    private String ruleField() {
        if (!gollyRule.isEmpty()) {
            return gollyRule;
        }
        if (rule.startsWith(HISTORY_TABLE)) {
            return "LifeHistory";
        }
        if (!GAMES.contains(game.toLowerCase(Locale.ROOT))) {
            throw new InvalidInputException("MCell's game " + InvalidInputException.quote(game)
                    + " is not supported: Petri opens those of Life and Generations");
        }
        return rule.isEmpty() ? Rule.LIFE.toString() : rule;
    }

    private void finish() {
        runs.requireWhole();
        if (width > 0 || height > 0) {
            builder.grid((wraps ? "T" : "P") + width + "," + height);
            // MCell has the cells in the middle, and rounds towards the bottom right.
            CellCollector cells = builder.cells();
            builder.origin(
                    Math.max(0, (width + 1L - cells.width()) / 2) - width / 2,
                    Math.max(0, (height + 1L - cells.height()) / 2) - height / 2);
        }
    }
}
