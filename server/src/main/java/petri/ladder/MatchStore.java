package petri.ladder;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import petri.error.StorageException;
import petri.game.result.MatchRecording;
import petri.journal.RoomStore;

/**
 * Where finished matches and ratings are kept. A match gets here in its room's {@link RoomStore.Batch}. Every call
 * blocks, and throws {@link StorageException} when the storage fails.
 */
public interface MatchStore {
    /** A duel that is yet to be rated. The players are as they stand now, in the order of their colours. */
    record Duel(StoredMatch match, List<RatedPlayer> players) {}

    record Replayable(StoredMatch match, MatchRecording recording) {}

    /**
     * Rates some of the duels that wait for it, oldest first. The ratings change in the transaction that marks the
     * duel, and one such transaction runs at a time in a whole cluster, so each duel counts once.
     *
     * @param rater gives the players as they stand after a duel
     */
    void ratePending(Function<Duel, List<RatedPlayer>> rater);

    Optional<RatedPlayer> player(String keyHash);

    /** The best of those rated since a time, and not banned. Provisional ratings come after all the others. */
    List<RatedPlayer> leaders(long ratedSince, int limit);

    /** How many stand before a player in {@link #leaders}. */
    int countAhead(RatedPlayer player, long ratedSince);

    /** The newest first, without those of a banned key. */
    List<StoredMatch> ratedMatches(int limit);

    /** The newest first, rated or not. */
    List<OwnMatch> matchesOf(String keyHash, int limit);

    /** The public matches that are being played now. */
    List<RoomStore.StoredRoom> liveMatches(int limit);

    Optional<Replayable> find(String room, int number);

    /** Deletes the oldest matches, until the rest take at most this much. Ratings stay. */
    void trimTo(long bytes);
}
