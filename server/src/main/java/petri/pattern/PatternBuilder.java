package petri.pattern;

import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Cells;

/** A pattern as far as it has been read. Comments mean the same in every format, so they are read here. */
final class PatternBuilder {
    /** At most 18 digits, so that adding two coordinates cannot overflow a long. */
    static final String COORDINATE = "([-+]?\\d{1,18})";

    private static final Regex NAME = new Regex("(?:#N |[!#](?:D )? ?(?i:name) ?:)(.*)");
    /** {@code #R} gives the rule, except in RLE, where two numbers after it are a position that Golly ignores. */
    private static final Regex RULE =
            new Regex("(?:#[rR] ++(?![-+]?\\d++ ++[-+]?\\d++$)|#r(?=[\\d/]|[BbSs]\\d)|[!#] ?(?i:rule) ?[:=])(.+)");

    private static final Regex POSITION =
            new Regex("#CXRLE.*?Pos *+= *+" + COORDINATE + " *+, *+" + COORDINATE + "(?: .*)?");

    private final CellCollector cells;
    private RuleField rule = RuleField.LIFE;
    private boolean colourLetters;
    private boolean declaredEmpty;
    private @Nullable String name;
    private Placement.@Nullable At origin;
    private Placement.@Nullable InBox box;

    PatternBuilder(CellCollector cells) {
        this.cells = cells;
    }

    void comment(String line) {
        Matcher named = NAME.matcher(line);
        Matcher ruled = RULE.matcher(line);
        Matcher placed = POSITION.matcher(line);
        if (line.startsWith(Notation.COLOUR_KEY)) {
            colourLetters = true;
        } else if (name == null && named.matches()) {
            name = BlockWriter.title(named.group(1).strip());
        } else if (ruled.matches()) {
            rule(ruled.group(1));
        } else if (placed.matches()) {
            origin(Long.parseLong(placed.group(1)), Long.parseLong(placed.group(2)));
        }
    }

    void rule(String field) {
        rule = RuleField.parse(field);
    }

    /** States where the cells' 0,0 lies in Golly's coordinates. */
    void origin(long x, long y) {
        origin = new Placement.At(x, y);
    }

    /** States the size of the box that the cells are counted from. */
    void box(long width, long height) {
        box = new Placement.InBox(0, 0, width, height);
    }

    /** Notes RLE's closing {@code !}. RLE may have no cells only if it has that mark and its size is 0 by 0. */
    void reachedEndMark() {
        declaredEmpty = box != null && box.boxWidth() == 0 && box.boxHeight() == 0;
    }

    /** Notes the end of a picture. A name and one dead cell are how an empty board is exported. */
    void reachedPictureEnd(long characters) {
        declaredEmpty = name != null && characters == 1;
    }

    Notation notation() {
        return colourLetters && rule.notation() == Notation.TWO_STATE ? Notation.COLOUR_LETTERS : rule.notation();
    }

    CellCollector cells() {
        return cells;
    }

    <C extends Cells> Pattern<C> finish(C stored) {
        if (cells.isEmpty() && !declaredEmpty) {
            throw new InvalidInputException("The pattern has no live cells");
        }
        return new Pattern<>(
                name,
                rule.rule(),
                stored,
                cells.width(),
                cells.height(),
                notation(),
                rule.grid(),
                rule.warning(),
                placement());
    }

    private Placement placement() {
        if (cells.isEmpty()) {
            return new Placement.At(0, 0);
        }
        if (origin != null) {
            return new Placement.At(origin.x() + cells.left(), origin.y() + cells.top());
        }
        return box == null
                ? new Placement.InBox(0, 0, cells.width(), cells.height())
                : new Placement.InBox(cells.left(), cells.top(), box.boxWidth(), box.boxHeight());
    }
}
