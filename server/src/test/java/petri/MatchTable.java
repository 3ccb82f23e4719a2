package petri;

import com.fasterxml.jackson.databind.JsonNode;

/** What the tests of matches have in common. */
public final class MatchTable {
    private MatchTable() {}

    /** Waits until a client's match is in a phase, and returns the match. */
    public static JsonNode inPhase(Script client, String phase) {
        return client.latest("match", match -> match.get("phase").asText().equals(phase));
    }
}
