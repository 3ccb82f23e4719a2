package petri.pattern.read;

import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Cells;
import petri.life.rule.Rule;
import petri.pattern.CaptionBuilder;
import petri.pattern.Notation;
import petri.pattern.Pattern;
import petri.pattern.Placement;
import petri.pattern.Regex;
import petri.pattern.RuleField;

/** A pattern as far as it has been read. Comments mean the same in every format, so they are read here. */
public final class PatternBuilder {
    /** At most 18 digits, so that adding two coordinates cannot overflow a long. */
    static final String COORDINATE = "([-+]?\\d{1,18})";

    /** {@code #R} gives the rule, unless two numbers follow it, which are a position. {@code #U} is Xlife's. */
    private static final Regex RULE = new Regex(
            "(?:#U ++(?=\\S++$)|#[rR] ++(?![-+]?\\d++ ++[-+]?\\d++$)|#r(?=[\\d/]|[BbSs]\\d)|[!#] ?(?i:rule) ?[:=])(.+)");

    private static final Regex POSITION =
            new Regex("#CXRLE.*?Pos *+= *+" + COORDINATE + " *+, *+" + COORDINATE + "(?: .*)?");

    private final CellCollector cells;
    private final CaptionBuilder caption = new CaptionBuilder();
    private final boolean keepsTree;
    private @Nullable Macrocell tree;
    private RuleField rule = RuleField.LIFE;
    private boolean colourLetters;
    private boolean declaredEmpty;
    private @Nullable String omission;
    private Placement.@Nullable At origin;
    private Placement.@Nullable InBox box;

    /** @param keepsTree whether a macrocell on the plane stays a tree, and so gives no cells */
    PatternBuilder(CellCollector cells, boolean keepsTree) {
        this.keepsTree = keepsTree;
        this.cells = cells;
    }

    /** Whether a comment line, with its mark, would be read as more than a comment. */
    public static boolean isField(String line) {
        return RULE.matches(line) || CaptionBuilder.isCredit(line);
    }

    static InvalidInputException ruleTooLate() {
        return new InvalidInputException("The rule must come before the cells, since it says what their states mean");
    }

    /** Takes a line that begins with a comment mark. It may also be a field or a directive. */
    void comment(String line) {
        Directives.refuseInclusion(line);
        if (!cells.isEmpty()) {
            Directives.refuseSection(line);
        }
        Matcher ruled = RULE.matcher(line);
        Matcher placed = POSITION.matcher(line);
        if (line.startsWith(Notation.COLOUR_KEY)) {
            colourLetters |= cells.isEmpty();
        } else if (ruled.matches()) {
            rule(ruled.group(1));
        } else if (placed.matches()) {
            origin(Long.parseLong(placed.group(1)), Long.parseLong(placed.group(2)));
        } else {
            caption.add(line);
        }
    }

    /** Takes a line that is a comment whatever it says. */
    void remark(String line) {
        caption.add(line);
    }

    /** Notes that the current line looks like data and is left out. The first such line is named. */
    void omit(Lines lines) {
        if (omission == null) {
            omission = "Line " + lines.number() + " looks like data but lies outside the pattern, and was left out: "
                    + InvalidInputException.quote(lines.text());
        }
    }

    void rule(String field) {
        RuleField given = RuleField.parse(field);
        boolean sameStates = given.notation() == rule.notation() && given.rule().states() == rule().states();
        if (!sameStates && !cells.isEmpty()) {
            throw ruleTooLate();
        }
        rule = given;
    }

    Rule rule() {
        return rule.rule();
    }

    /** States the grid as a rule's suffix does, without the colon. */
    void grid(String suffix) {
        rule = rule.on(suffix);
    }

    /** The cell that a state stands for, or {@link Notation#NO_CELL}. */
    int value(long state) {
        return notation().value(state, rule());
    }

    /** Takes all of a macrocell file's cells. */
    void tree(Macrocell macrocell) {
        declaredEmpty = macrocell.isDeclaredEmpty();
        if (keepsTree && rule.grid() == null && macrocell.isLargerThanLeaf()) {
            tree = macrocell;
        } else {
            macrocell.listInto(this);
        }
    }

    @Nullable
    Macrocell keptTree() {
        return tree;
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
        declaredEmpty = caption.hasName() && characters == 1;
    }

    Notation notation() {
        boolean plain = rule.notation() == Notation.of(rule(), false);
        return plain ? Notation.of(rule(), colourLetters) : rule.notation();
    }

    CellCollector cells() {
        return cells;
    }

    <C extends Cells> Pattern<C> finish(C stored) {
        if (cells.isEmpty() && tree == null && !declaredEmpty) {
            throw new InvalidInputException("The pattern has no live cells");
        }
        return new Pattern<>(
                caption.build(),
                rule.rule(),
                stored,
                cells.width(),
                cells.height(),
                notation(),
                rule.grid(),
                rule.warning(),
                omission,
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
