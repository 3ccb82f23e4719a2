package petri.protocol;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.SortedMap;
import petri.error.InvalidInputException;
import petri.life.CellList;
import petri.life.Overview;
import petri.life.Population;
import petri.life.rule.Rule;

/** The JSON of the wire: enums in lower case, cells as arrays, and unknown fields ignored. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_AS_NULL)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .addModule(new SimpleModule()
                    .addSerializer(CellList.class, new CellsWriter())
                    .addDeserializer(CellList.class, new CellsReader())
                    .addSerializer(Rule.class, ToStringSerializer.instance))
            .addModule(ModeStateFormat.module())
            .addMixIn(Rule.class, RuleAsText.class)
            .addMixIn(Population.class, PopulationAsMap.class)
            .addMixIn(Overview.class, WithoutNulls.class)
            .build();

    private final ObjectMapper untrusted;
    private final int maxDepth;

    /** A reader of what clients send. */
    public Json(int maxDepth) {
        this.maxDepth = maxDepth;
        StreamReadConstraints constraints =
                StreamReadConstraints.builder().maxNestingDepth(maxDepth).build();
        // Interning the names of fields would let a client fill a table that outlives its message.
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(constraints)
                .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                .build();
        untrusted = JsonMapper.builder(factory)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build();
    }

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    public Fields readObject(String text) {
        try {
            return new Fields(untrusted.readTree(text));
        } catch (StreamConstraintsException e) {
            throw beyondLimits();
        } catch (JsonProcessingException e) {
            throw new InvalidInputException("This is not valid JSON: the fault is near character "
                    + (e.getLocation() == null ? 0 : e.getLocation().getCharOffset()));
        }
    }

    /** Reads a file that a person may have written, and names the line and column of a fault. */
    public Fields readFile(byte[] file) {
        try {
            JsonNode root = untrusted
                    .reader()
                    .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .readTree(textOf(file));
            if (!root.isObject()) {
                throw new InvalidInputException("The file must hold a JSON object, which begins with {");
            }
            return new Fields(root);
        } catch (StreamConstraintsException e) {
            throw beyondLimits();
        } catch (JsonProcessingException e) {
            throw JsonSyntax.explain(e);
        }
    }

    /** UTF-8, or the UTF-16 that Windows marks as such. In another encoding its accents would be lost without a word. */
    private static String textOf(byte[] file) {
        boolean wide = file.length > 0 && (file[0] & 0xFE) == 0xFE;
        try {
            String text = (wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(file))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException e) {
            throw new InvalidInputException("The file is not UTF-8 text; save it as UTF-8");
        }
    }

    private InvalidInputException beyondLimits() {
        return new InvalidInputException(
                "The JSON has too long a value, or is nested more than " + maxDepth + " deep (--max-json-depth)");
    }

    abstract static class RuleAsText {
        @JsonCreator
        static Rule parse(String text) {
            return Rule.parse(text);
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private interface WithoutNulls {}

    abstract static class PopulationAsMap {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        PopulationAsMap(@SuppressWarnings("unused") SortedMap<Integer, Integer> byColour) {}

        @JsonValue
        abstract SortedMap<Integer, Integer> byColour();
    }

    private static final class CellsWriter extends JsonSerializer<CellList> {
        @Override
        public void serialize(CellList cells, JsonGenerator out, SerializerProvider provider) throws IOException {
            out.writeStartArray();
            for (int i = 0; i < cells.size(); i++) {
                out.writeArray(new int[] {cells.x(i), cells.y(i), cells.value(i)}, 0, cells.value(i) == 0 ? 2 : 3);
            }
            out.writeEndArray();
        }
    }

    private static final class CellsReader extends JsonDeserializer<CellList> {
        @Override
        public CellList deserialize(JsonParser in, DeserializationContext context) throws IOException {
            CellList.Builder cells = new CellList.Builder();
            for (int[] cell : in.readValueAs(int[][].class)) {
                cells.add(cell[0], cell[1], cell.length > 2 ? cell[2] : 0);
            }
            return cells.build();
        }
    }
}
