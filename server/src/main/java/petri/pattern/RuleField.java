package petri.pattern;

import java.util.Locale;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;

/**
 * A file's rule as Golly spells it, such as {@code B36/S23History:T40,30}: a rule, its notation and a grid.
 *
 * @param warning why the grid was left out
 */
public record RuleField(
        Rule rule,
        Notation notation,
        @Nullable World grid,
        @Nullable String warning) {
    public static final RuleField LIFE = new RuleField(Rule.LIFE, Notation.TWO_STATE, null, null);
    static final String IMMIGRATION = "Immigration";

    /** Golly takes any part of a suffix, so that one can be typed a character at a time. */
    private static final Regex GRID = new Regex("(?i)(?<kind>[tp])(?<width>\\d{0,9})(?:[-+](?<across>\\d{0,9}))?"
            + "(?:,(?<height>\\d{0,9})(?:[-+](?<down>\\d{0,9}))?)?");

    private static final Regex NO_GRID = new Regex("(?i)[kcs]?");
    private static final Regex ANNOTATED = new Regex("(?i)(.+)(history|super)");

    public static RuleField parse(String field) {
        int colon = field.indexOf(':');
        RuleField plain = withoutGrid((colon < 0 ? field : field.substring(0, colon)).strip());
        return colon < 0 ? plain : plain.on(field.substring(colon + 1).replace(" ", ""));
    }

    /** The field for a world whose cells are written in a notation. */
    public static String of(World world, Notation notation) {
        return (notation == Notation.IMMIGRATION ? IMMIGRATION : world.rule()) + suffix(world);
    }

    /** The suffix that names a world's grid. */
    static String suffix(World world) {
        return switch (world.topology()) {
            case TORUS -> ":T" + world.width() + "," + world.height();
            case WALLED -> ":P" + world.width() + "," + world.height();
            case PLANE -> "";
        };
    }

    private static RuleField withoutGrid(String name) {
        Matcher annotated = ANNOTATED.matcher(name);
        if (annotated.matches()) {
            Notation notation = annotated.group(2).equalsIgnoreCase("history") ? Notation.HISTORY : Notation.SUPER;
            return new RuleField(Rule.parse(annotated.group(1).strip()), notation, null, null);
        }
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "immigration" -> new RuleField(Rule.LIFE, Notation.IMMIGRATION, null, null);
            case "quadlife" -> new RuleField(Rule.LIFE, Notation.QUAD_LIFE, null, null);
            default -> {
                Rule rule = Rule.parse(name);
                yield new RuleField(rule, Notation.of(rule, false), null, null);
            }
        };
    }

    /** On the grid that a suffix names, given without its colon. */
    public RuleField on(String suffix) {
        if (NO_GRID.matches(suffix)) {
            return this;
        }
        Matcher match = GRID.matcher(suffix);
        if (match.matches()) {
            int width = number(match.group("width"), 0);
            int height = number(match.group("height"), width);
            if (width == 0 && height == 0) {
                return this;
            }
            // A shift by a whole side is none.
            if (Math.min(width, height) >= World.MIN_SIDE
                    && Math.max(width, height) <= World.MAX_SIDE
                    && number(match.group("across"), 0) % width == 0
                    && number(match.group("down"), 0) % height == 0) {
                Topology topology = match.group("kind").equalsIgnoreCase("t") ? Topology.TORUS : Topology.WALLED;
                return new RuleField(rule, notation, new World(topology, width, height, rule), null);
            }
        }
        return new RuleField(
                rule,
                notation,
                null,
                "The file's grid " + InvalidInputException.quote(":" + suffix)
                        + " is not supported: Petri has the plain torus (:T) and the walled board (:P), with sides from "
                        + World.MIN_SIDE + " to " + World.MAX_SIDE);
    }

    private static int number(@Nullable String digits, int otherwise) {
        return digits == null || digits.isEmpty() ? otherwise : Integer.parseInt(digits);
    }
}
