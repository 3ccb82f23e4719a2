package petri.game.result;

import java.util.SortedMap;

/**
 * What outlasts a match.
 *
 * @param colourByKey the team of each player who had a key, by the key's hash
 */
public record FinishedMatch(MatchResult result, MatchRecording recording, SortedMap<String, Integer> colourByKey) {
    private static final int CELL_BYTES = 9;
    private static final int PLACEMENT_BYTES = 144;

    /** Roughly the heap that its cells hold. */
    public long sizeBytes() {
        return recording.rounds().stream()
                .flatMap(round -> round.placements().stream())
                .mapToLong(placement ->
                        PLACEMENT_BYTES + (long) CELL_BYTES * placement.cells().size())
                .sum();
    }
}
