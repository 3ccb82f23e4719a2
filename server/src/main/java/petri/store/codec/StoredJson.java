package petri.store.codec;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import petri.error.DamagedDataException;
import petri.game.Event;
import petri.game.Roster;
import petri.game.TypeTag;
import petri.game.TypeTags;
import petri.game.command.Effect;
import petri.game.command.UndoOutcome;
import petri.life.BoardImage;
import petri.life.CellList;

/**
 * The stored JSON of the game's records, which is independent of the wire's. A record is named by its
 * {@link TypeTag}, and its fields by its components, so renaming a component is a change of format; {@code StoredFormatTest} holds them all.
 */
public final class StoredJson {
    private static final ObjectMapper MAPPER = mapper();

    @FunctionalInterface
    interface Unpacker<T> {
        T unpack(byte[] packed) throws IOException;
    }

    private StoredJson() {}

    public static String toJson(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    public static <T> T fromJson(String json, Class<T> type) throws IOException {
        return requireNonNull(MAPPER.readValue(json, type));
    }

    public static byte[] pack(Object value) {
        return Zlib.compress(out -> MAPPER.writeValue((OutputStream) out, value));
    }

    public static <T> T unpack(byte[] packed, Class<T> type) throws IOException {
        return MAPPER.readValue((InputStream) Zlib.open(packed), type);
    }

    /** Reads something of a room's, and reports the room as damaged if that fails. */
    public static <T> T decode(String room, String what, Callable<T> reader) {
        try {
            return reader.call();
        } catch (Exception e) {
            throw DamagedDataException.ofRoom(room, what + " is unreadable", e);
        }
    }

    public static <T> T decodeForClass(String code, String what, Callable<T> reader) {
        try {
            return reader.call();
        } catch (Exception e) {
            throw DamagedDataException.ofClass(code, what + " is unreadable", e);
        }
    }

    private static ObjectMapper mapper() {
        SimpleModule cells = new SimpleModule();
        asBinary(cells, CellList.class, CellCodec::pack, CellCodec::unpackCells);
        asBinary(cells, BoardImage.class, CellCodec::pack, CellCodec::unpackBoard);
        StreamReadConstraints anyLength = StreamReadConstraints.builder()
                .maxStringLength(Integer.MAX_VALUE)
                .build();
        return JsonMapper.builder(
                        JsonFactory.builder().streamReadConstraints(anyLength).build())
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
                .addModule(cells)
                .addModule(RuleCodec.module())
                .addModule(ModeFields.module())
                .addMixIn(Event.class, Typed.class)
                .addMixIn(Effect.class, Typed.class)
                .addMixIn(Roster.State.class, PupilsIfAny.class)
                .addMixIn(UndoOutcome.class, WithoutBases.class)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .registerSubtypes(Stream.of(Event.class, Effect.class)
                        .flatMap(family -> TypeTags.recordsOf(family).stream())
                        .map(type -> new NamedType(type, TypeTags.of(type)))
                        .toArray(NamedType[]::new))
                .build();
    }

    private static <T> void asBinary(
            SimpleModule module, Class<T> type, Function<T, byte[]> packer, Unpacker<T> unpacker) {
        module.addSerializer(type, new JsonSerializer<T>() {
            @Override
            public void serialize(T value, JsonGenerator out, SerializerProvider provider) throws IOException {
                out.writeBinary(packer.apply(value));
            }
        });
        module.addDeserializer(type, new JsonDeserializer<T>() {
            @Override
            public T deserialize(JsonParser in, DeserializationContext context) throws IOException {
                return unpacker.unpack(in.getBinaryValue());
            }
        });
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    private interface Typed {}

    private interface PupilsIfAny {
        @JsonInclude(JsonInclude.Include.NON_EMPTY)
        @SuppressWarnings("unused")
        Object pupils();
    }

    @JsonIgnoreProperties("bases")
    private interface WithoutBases {}
}
