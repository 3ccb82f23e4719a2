package petri.store.codec;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.DelegatingDeserializer;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import java.io.IOException;
import java.util.List;
import petri.game.Checkpoint;
import petri.game.Mode;
import petri.game.TypeTags;
import petri.game.settings.ModeSettings;
import petri.game.settings.Settings;

/**
 * Stores the {@code mode} of a room's settings or state under the mode's name, as in {@code "match": {…}}. A record
 * without such a field is a sandbox's.
 */
final class ModeFields {
    private static final String FIELD = "mode";

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
    private interface NamedByWrapper {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    private interface NamedByKind {}

    private ModeFields() {}

    static SimpleModule module() {
        SimpleModule module = new SimpleModule("modes")
                .setMixInAnnotation(ModeSettings.class, NamedByWrapper.class)
                .setMixInAnnotation(Mode.State.class, NamedByWrapper.class);
        for (Mode.Kind kind : Mode.Kind.values()) {
            module.registerSubtypes(
                    new NamedType(kind.definition().settings(), kind.toString()),
                    new NamedType(kind.definition().state(), kind.toString()));
            for (Class<?> family : kind.definition().families()) {
                module.setMixInAnnotation(family, NamedByKind.class);
                TypeTags.recordsOf(family)
                        .forEach(type -> module.registerSubtypes(new NamedType(type, TypeTags.of(type))));
            }
        }
        return module.setSerializerModifier(new BeanSerializerModifier() {
                    @Override
                    public List<BeanPropertyWriter> changeProperties(
                            SerializationConfig config, BeanDescription type, List<BeanPropertyWriter> properties) {
                        properties.replaceAll(
                                property -> hasMode(type) && property.getName().equals(FIELD)
                                        ? new ModeWriter(property)
                                        : property);
                        return properties;
                    }
                })
                .setDeserializerModifier(new BeanDeserializerModifier() {
                    @Override
                    public JsonDeserializer<?> modifyDeserializer(
                            DeserializationConfig config, BeanDescription type, JsonDeserializer<?> usual) {
                        return hasMode(type) ? new ModeReader(usual) : usual;
                    }
                });
    }

    private static boolean hasMode(BeanDescription type) {
        return type.getBeanClass() == Settings.class || type.getBeanClass() == Checkpoint.State.class;
    }

    private static final class ModeWriter extends BeanPropertyWriter {
        private static final long serialVersionUID = 1;

        ModeWriter(BeanPropertyWriter usual) {
            super(usual);
        }

        @Override
        public void serializeAsField(Object owner, JsonGenerator out, SerializerProvider provider) throws Exception {
            Object part = get(owner);
            Mode.Kind kind = Mode.Kind.of(part);
            if (kind != Mode.Kind.SANDBOX) {
                out.writeFieldName(kind.toString());
                provider.findValueSerializer(part.getClass()).serialize(part, out, provider);
            }
        }
    }

    private static final class ModeReader extends DelegatingDeserializer {
        private static final long serialVersionUID = 1;

        ModeReader(JsonDeserializer<?> usual) {
            super(usual);
        }

        @Override
        protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> usual) {
            return new ModeReader(usual);
        }

        @Override
        public Object deserialize(JsonParser in, DeserializationContext context) throws IOException {
            ObjectNode owner = in.readValueAsTree();
            owner.putObject(FIELD).putObject(Mode.Kind.SANDBOX.toString());
            for (Mode.Kind kind : Mode.Kind.values()) {
                if (owner.remove(kind.toString()) instanceof ObjectNode part) {
                    owner.putObject(FIELD).set(kind.toString(), part);
                }
            }
            try (JsonParser fields = owner.traverse(in.getCodec())) {
                fields.nextToken();
                return super.deserialize(fields, context);
            }
        }
    }
}
