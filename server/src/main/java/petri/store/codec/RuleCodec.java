package petri.store.codec;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.Optional;
import petri.life.rule.Rule;

/** The stored form of a rule: a plain B/S rule's totals, as in format 1, and any other rule's spelling. */
final class RuleCodec {
    private RuleCodec() {}

    static SimpleModule module() {
        return new SimpleModule("rules")
                .addSerializer(Rule.class, new Writer())
                .addDeserializer(Rule.class, new Reader());
    }

    private static Rule ruleOf(Rule.Totals totals) {
        return Rule.of(totals.births(), totals.survivals());
    }

    private static final class Writer extends JsonSerializer<Rule> {
        @Override
        public void serialize(Rule rule, JsonGenerator out, SerializerProvider provider) throws IOException {
            Optional<Rule.Totals> plain =
                    rule.totals().filter(totals -> ruleOf(totals).equals(rule));
            provider.defaultSerializeValue(plain.isPresent() ? plain.get() : rule.toString(), out);
        }
    }

    private static final class Reader extends JsonDeserializer<Rule> {
        @Override
        public Rule deserialize(JsonParser in, DeserializationContext context) throws IOException {
            return in.hasToken(JsonToken.VALUE_STRING)
                    ? Rule.parse(in.getText())
                    : ruleOf(in.readValueAs(Rule.Totals.class));
        }
    }
}
