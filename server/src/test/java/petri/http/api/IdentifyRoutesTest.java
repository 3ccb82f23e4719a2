package petri.http.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import petri.Api;
import petri.Script;
import petri.SharedServer;

class IdentifyRoutesTest extends SharedServer {
    @Test
    void aSelectionIsRunAloneAndTheBoardWithItsWalls() {
        Api.Made room = server.create("{'topology':'walled','width':40,'height':40}");
        server.script(room).act("place", "'cells':[[1,0],[2,1],[0,2],[1,2],[2,2],[30,2],[31,2],[32,2]]");

        JsonNode part = objects(room, "?x=0&y=0&width=5&height=5");
        assertThat(part.get("generations").asInt()).isZero();
        assertThat(part.get("objects").findValuesAsText("name")).containsExactly("Glider");

        JsonNode whole = objects(room, "");
        assertThat(whole.get("generations").asInt()).isGreaterThan(100);
        assertThat(whole.get("objects").findValuesAsText("name")).containsExactly("Blinker", "Block");
        assertThat(whole.get("present").findValuesAsText("name")).containsExactly("Blinker", "Glider");
        assertThat(objects(room, "?x=0&y=0&width=40&height=40")).isEqualTo(whole);
    }

    @Test
    void aPastMomentAndASelectionAcrossTheSeamAreIdentified() {
        Api.Made room = server.create("{'width':20,'height':20}");
        Script ada = server.script(room);
        ada.act("place", "'cells':[[19,19],[0,19],[19,0],[0,0]]");
        ada.act("step");
        ada.act("clear");

        assertThat(objects(room, "").get("objects")).isEmpty();
        JsonNode past = objects(room, "?generation=0&x=17&y=17&width=6&height=6");
        assertThat(past.get("generation").asInt()).isZero();
        assertThat(past.get("objects").findValuesAsText("apgcode")).containsExactly("xs4_33");
    }

    private JsonNode objects(Api.Made room, String query) {
        return server.get(room.path() + "/objects" + query).json();
    }
}
