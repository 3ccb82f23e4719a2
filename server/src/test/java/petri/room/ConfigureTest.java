package petri.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import petri.Api;
import petri.Script;
import petri.SharedServer;

class ConfigureTest extends SharedServer {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{} | 'width':64",
                "{} | 'topology':'walled'",
                "{} | 'rule':'B36/S23'",
                "{} | 'mode':'match'",
                "{} | 'rate':20",
                "{} | 'running':true",
                "{'topology':'plane'} | 'height':96",
                "{'mode':'match'} | 'budget':61"
            })
    void aNewValueForASettingThatItCannotChangeIsRefusedByName(String settings, String field) {
        Api.Made room = server.create(settings);
        Script host = server.host(room);

        JsonNode answer = host.answer(host.fire("configure", "'name':'Renamed'", field));
        assertThat(answer.get("code").asText()).isEqualTo("bad_message");
        assertThat(answer.get("message").asText()).startsWith(field.replaceAll("'(\\w+)':.*", "\"$1\""));
        assertThat(server.get(room.path()).json().get("name").asText()).isNotEqualTo("Renamed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{}", "{'topology':'plane'}", "{'mode':'match'}"})
    void unchangedValuesReadOnlyFieldsAndUnknownFieldsAreIgnored(String settings) {
        Api.Made room = server.create(settings);
        Script host = server.host(room);
        ObjectNode whole = host.welcome().get("room").deepCopy();
        whole.put("name", "Renamed")
                .put("rule", "23/3")
                .put("rate", whole.get("rate").asInt());
        whole.put("generation", 99)
                .put("population", 7)
                .put("colour", "red")
                .put("type", "configure")
                .put("id", 1);

        host.send(whole.toString());
        assertThat(host.answer(1).get("type").asText()).isEqualTo("ack");
        assertThat(server.get(room.path()).json().get("name").asText()).isEqualTo("Renamed");
    }
}
