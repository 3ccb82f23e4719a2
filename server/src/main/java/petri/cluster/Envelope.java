package petri.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import petri.game.TypeTags;
import petri.game.command.Command;
import petri.protocol.ClientMessage;
import petri.protocol.Json;

/** A message on the bus. Its bytes are parts, each after its length: the sender, the message as JSON, and any frames. */
record Envelope(String sender, BusMessage message, List<byte[]> frames) {
    private static final ObjectMapper MAPPER =
            mapper(BusMessage.class, LinkItem.class, ClientMessage.class, Command.class);

    byte[] toBytes() {
        List<byte[]> parts = new ArrayList<>(List.of(sender.getBytes(UTF_8), json()));
        parts.addAll(frames);
        ByteBuffer out = ByteBuffer.allocate(
                parts.stream().mapToInt(part -> Integer.BYTES + part.length).sum());
        parts.forEach(part -> out.putInt(part.length).put(part));
        return out.array();
    }

    static Envelope parse(byte[] bytes) throws IOException {
        List<byte[]> parts = new ArrayList<>();
        for (ByteBuffer in = ByteBuffer.wrap(bytes); in.hasRemaining(); ) {
            int length = in.getInt();
            if (length < 0 || length > in.remaining()) {
                throw new IOException("A part is longer than its envelope");
            }
            byte[] part = new byte[length];
            in.get(part);
            parts.add(part);
        }
        return new Envelope(
                new String(parts.get(0), UTF_8),
                MAPPER.readValue(parts.get(1), BusMessage.class),
                parts.subList(2, parts.size()));
    }

    private byte[] json() {
        try {
            return MAPPER.writeValueAsBytes(message);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    private static ObjectMapper mapper(Class<?>... families) {
        ObjectMapper mapper = Json.MAPPER.copy();
        for (Class<?> family : families) {
            mapper.addMixIn(family, Typed.class);
            TypeTags.recordsOf(family).forEach(type -> mapper.registerSubtypes(new NamedType(type, TypeTags.of(type))));
        }
        return mapper;
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    private interface Typed {}
}
