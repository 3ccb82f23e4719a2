package petri.store;

import org.jdbi.v3.core.Handle;
import petri.game.result.FinishedMatch;
import petri.store.codec.StoredJson;

/** A finished match, encoded and ready to be written with its room's batch. */
final class PackedMatch {
    /** Roughly what a row and its indexes take besides the result and the recording. */
    private static final int ROW_BYTES = 200;

    private final FinishedMatch match;
    private final String result;
    private final byte[] recording;

    PackedMatch(FinishedMatch match) {
        this.match = match;
        result = StoredJson.toJson(match.result());
        recording = StoredJson.pack(match.recording());
    }

    /** The transaction must have updated the room's row at its epoch, which keeps every other writer out. */
    void writeTo(Handle handle, String room, long nowMillis) {
        int number = match.result().number();
        int rated = match.result().rated() ? 1 : 0;
        long bytes = result.length()
                + recording.length
                + ROW_BYTES * (1L + match.colourByKey().size());
        int added = handle.execute(
                "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                room,
                number,
                nowMillis,
                rated,
                rated,
                bytes,
                result,
                recording);
        if (added == 1) {
            match.colourByKey()
                    .forEach((keyHash, colour) -> handle.execute(
                            "INSERT INTO match_players VALUES (?, ?, ?, ?, ?, NULL)",
                            room,
                            number,
                            keyHash,
                            colour,
                            nowMillis));
        }
    }
}
