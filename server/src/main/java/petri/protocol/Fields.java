package petri.protocol;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;
import petri.game.Moment;
import petri.game.VisibleText;
import petri.game.settings.SettingsInput;
import petri.life.Cell;
import petri.life.CellList;
import petri.life.Colours;
import petri.life.Rect;
import petri.life.World;
import petri.life.rule.Rule;

/** A JSON object from a client. A missing, mistyped or out-of-range field is refused by name; null counts as missing. */
public final class Fields implements SettingsInput {
    public static final int MAX_NAME_CHARACTERS = 64;
    /** The largest integer that JavaScript holds exactly. */
    public static final long MAX_SAFE = (1L << 53) - 1;

    private static final int MIN_KEY_CHARACTERS = 16;
    private static final int MAX_KEY_CHARACTERS = 128;

    private static final String CELL = "[x, y] or [x, y, colour]: 32-bit whole numbers, and a colour from 1 to 9";

    private final JsonNode object;

    /** What stands before a field's name in an error, such as {@code goal.goals[1].}. */
    private final String path;

    public Fields(JsonNode object) {
        this(object, "");
    }

    private Fields(JsonNode object, String path) {
        if (!object.isObject()) {
            throw new InvalidInputException("Expected a JSON object");
        }
        this.object = object;
        this.path = path;
    }

    public boolean has(String field) {
        return object.hasNonNull(field);
    }

    public List<String> names() {
        return object.propertyStream().map(Map.Entry::getKey).toList();
    }

    /** Refuses any other field. In a file that a person wrote, that is most likely a slip. */
    public void allowOnly(String... known) {
        for (String name : names()) {
            if (!List.of(known).contains(name)) {
                throw new InvalidInputException("There is no field " + InvalidInputException.quote(name)
                        + (path.isEmpty() ? "" : " in \"" + path.substring(0, path.length() - 1) + "\"")
                        + "; the fields are " + String.join(", ", known));
            }
        }
    }

    /** A field as it was sent. */
    public JsonNode json(String field) {
        return object.path(field);
    }

    public boolean isText(String field) {
        return object.path(field).isTextual();
    }

    public boolean isObject(String field) {
        return object.path(field).isObject();
    }

    /** Has another reader take a field's text, and says where its refusal belongs. */
    public <T> T parsed(String field, Function<String, T> parser) {
        String text = text(field);
        try {
            return parser.apply(text);
        } catch (InvalidInputException e) {
            throw new InvalidInputException("\"" + path + field + "\": " + e.reason());
        }
    }

    /** Reads a field that may be left out. */
    public <T> @Nullable T optional(String field, Function<String, T> reader) {
        return has(field) ? reader.apply(field) : null;
    }

    public long whole(String field, long min, long max) {
        JsonNode value = object.path(field);
        if (!isWhole(value, min, max)) {
            throw wrong(field, "a whole number from " + min + " to " + max);
        }
        return value.longValue();
    }

    @Override
    public World world(World fallback) {
        return new World(
                choice("topology", fallback.topology()),
                integer("width", World.MIN_SIDE, World.MAX_SIDE, fallback.width()),
                integer("height", World.MIN_SIDE, World.MAX_SIDE, fallback.height()),
                has("rule") ? Rule.parse(text("rule")) : fallback.rule());
    }

    @Override
    public int integer(String field, int min, int max, int fallback) {
        return has(field) ? (int) whole(field, min, max) : fallback;
    }

    public int coordinate(String field) {
        return (int) whole(field, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public double number(String field, double min, double max) {
        JsonNode value = object.path(field);
        if (!value.isNumber() || !(value.doubleValue() >= min && value.doubleValue() <= max)) {
            throw wrong(field, "a number from " + plain(min) + " to " + plain(max));
        }
        return value.doubleValue();
    }

    public boolean flag(String field) {
        if (has(field) && !object.get(field).isBoolean()) {
            throw wrong(field, "true or false");
        }
        return object.path(field).booleanValue();
    }

    public String text(String field) {
        if (!object.path(field).isTextual()) {
            throw wrong(field, "a string");
        }
        return object.get(field).textValue();
    }

    /** A field of any type, as a number or else as text. */
    Object scalar(String field) {
        JsonNode value = object.path(field);
        return value.isNumber() ? value.numberValue() : value.asText();
    }

    /** A field as the record that the server wrote there. If it is no such record, it is its JSON. */
    Object asWritten(String field, Class<?> type) {
        try {
            return Json.MAPPER.treeToValue(object.get(field), type);
        } catch (JsonProcessingException | InvalidInputException e) {
            return object.get(field);
        }
    }

    public String name(String field) {
        return line(field, MAX_NAME_CHARACTERS);
    }

    /** Text for others to read. */
    public String line(String field, int maxCharacters) {
        String line = text(field);
        if (!isLine(line, maxCharacters)) {
            throw wrong(field, "1 to " + maxCharacters + " characters of printable text, not all of them blank");
        }
        return line;
    }

    /** Text for others to read, which may have several lines or be empty. */
    public String paragraphs(String field, int maxCharacters) {
        String text = text(field).replaceAll("\\R", "\n").replace('\t', ' ').strip();
        if (text.codePointCount(0, text.length()) > maxCharacters
                || !text.codePoints().allMatch(c -> c == '\n' || InvalidInputException.isPrintable(c))) {
            throw wrong(field, "up to " + maxCharacters + " characters of printable text");
        }
        return text;
    }

    public static boolean isLine(String text, int maxCharacters) {
        return text.codePointCount(0, text.length()) <= maxCharacters
                && text.codePoints().allMatch(InvalidInputException::isPrintable)
                && VisibleText.shows(text);
    }

    /** The secret by which a person is known in every room. */
    public String key(String field) {
        String key = text(field);
        int length = key.codePointCount(0, key.length());
        if (length < MIN_KEY_CHARACTERS || length > MAX_KEY_CHARACTERS) {
            throw wrong(field, MIN_KEY_CHARACTERS + " to " + MAX_KEY_CHARACTERS + " characters");
        }
        return key;
    }

    public <E extends Enum<E>> E choice(String field, Class<E> type) {
        List<String> names = Arrays.stream(type.getEnumConstants())
                .map(value -> value.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(object.path(field).asText());
        if (index < 0) {
            throw wrong(field, "one of " + String.join(", ", names));
        }
        return type.getEnumConstants()[index];
    }

    @Override
    public <E extends Enum<E>> E choice(String field, E fallback) {
        return has(field) ? choice(field, fallback.getDeclaringClass()) : fallback;
    }

    public Fields object(String field) {
        if (!object.path(field).isObject()) {
            throw wrong(field, "an object");
        }
        return new Fields(object.get(field), path + field + ".");
    }

    /** Reads each item of a list, which is empty if the field is left out. The reader gets it as a field named like {@code zones[2]}. */
    public <T> List<T> list(String field, int most, BiFunction<Fields, String, T> reader) {
        JsonNode items = object.path(field);
        if (has(field) && (!items.isArray() || items.size() > most)) {
            throw wrong(field, "a list of up to " + most);
        }
        return IntStream.range(0, items.size())
                .mapToObj(index -> {
                    String name = field + "[" + index + "]";
                    return reader.apply(
                            new Fields(Json.MAPPER.createObjectNode().set(name, items.get(index)), path), name);
                })
                .toList();
    }

    public List<Fields> objects(String field, int most) {
        return list(field, most, Fields::object);
    }

    /** This object's {@code x}, {@code y}, {@code width} and {@code height}. */
    public Rect rect() {
        long maxSide = 1L << 32;
        return new Rect(coordinate("x"), coordinate("y"), whole("width", 1, maxSide), whole("height", 1, maxSide));
    }

    public boolean hasRect() {
        return Stream.of("x", "y", "width", "height").anyMatch(this::has);
    }

    /** This object's {@code generation} and optional {@code edit}. */
    public Moment moment() {
        long generation = whole("generation", 0, MAX_SAFE);
        return has("edit") ? new Moment(generation, whole("edit", 0, MAX_SAFE)) : Moment.endOf(generation);
    }

    public Moment momentOr(Moment fallback) {
        return has("generation") || has("edit") ? moment() : fallback;
    }

    /** A list of cells, which is empty if the field is left out. */
    public CellList cells(String field) {
        return cells(field, Colours.NEUTRAL);
    }

    /** The same, of which some may be dying. */
    public CellList cellsWithAges(String field) {
        return cells(field, Integer.MAX_VALUE);
    }

    private CellList cells(String field, int greatestValue) {
        if (has(field) && !object.get(field).isArray()) {
            throw wrong(field, "a list of cells");
        }
        CellList.Builder cells = new CellList.Builder();
        for (JsonNode cell : object.path(field)) {
            if (!isCell(cell, greatestValue)) {
                throw wrong(field + "[" + cells.size() + "]", CELL);
            }
            add(cell, cells);
        }
        return cells.build();
    }

    /** One cell, which may be dying, as a list that holds only it. */
    public CellList cell(String field) {
        if (!isCell(object.path(field), Integer.MAX_VALUE)) {
            throw wrong(field, CELL);
        }
        CellList.Builder cells = new CellList.Builder();
        add(object.get(field), cells);
        return cells.build();
    }

    private static boolean isCell(JsonNode cell, int greatestValue) {
        return cell.isArray()
                && (cell.size() == 2 || (cell.size() == 3 && isWhole(cell.get(2), 1, greatestValue)))
                && Cell.isValue(cell.path(2).intValue())
                && isCoordinate(cell.get(0))
                && isCoordinate(cell.get(1));
    }

    private static void add(JsonNode cell, CellList.Builder cells) {
        cells.add(cell.get(0).intValue(), cell.get(1).intValue(), cell.path(2).intValue());
    }

    private static boolean isCoordinate(JsonNode value) {
        return isWhole(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    private static boolean isWhole(JsonNode value, long min, long max) {
        return value.canConvertToExactIntegral()
                && value.canConvertToLong()
                && value.longValue() >= min
                && value.longValue() <= max;
    }

    private static String plain(double number) {
        return number == Math.rint(number) ? Long.toString((long) number) : Double.toString(number);
    }

    public InvalidInputException wrong(String field, String expected) {
        return new InvalidInputException("\"" + path + field + "\" must be " + expected);
    }
}
