package petri.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.DamagedDataException;
import petri.game.result.MatchRecording;
import petri.game.result.MatchResult;
import petri.journal.RoomStore;
import petri.ladder.MatchStore;
import petri.ladder.OwnMatch;
import petri.ladder.RatedPlayer;
import petri.ladder.Rating;
import petri.ladder.StoredMatch;
import petri.ruling.Ban;
import petri.ruling.NameForm;
import petri.store.codec.StoredJson;

/** Finished matches and ratings, in SQL that SQLite and PostgreSQL both understand. */
public final class SqlMatchStore implements MatchStore {
    private static final Logger LOG = LoggerFactory.getLogger(SqlMatchStore.class);
    private static final int RATED_AT_ONCE = 200;
    private static final int DELETED_AT_ONCE = 500;
    private static final String MATCH = "SELECT room, number, finished_at, result FROM matches ";
    private static final String PENDING = MATCH + "WHERE awaits_rating = 1 ORDER BY finished_at, room, number LIMIT ?";
    private static final String BANNED_KEYS = "(" + SqlRulingStore.subjects(Ban.Kind.KEY) + ")";
    private static final String RANKED = "FROM ratings WHERE rated_at >= ? AND key_hash NOT IN " + BANNED_KEYS
            + " AND name_form NOT IN (" + SqlRulingStore.subjects(Ban.Kind.NAME) + ") ";

    private final Database database;
    private final RoomRows rooms;

    public SqlMatchStore(Database database, InstantSource clock) {
        this.database = database;
        this.rooms = new RoomRows(clock);
    }

    @Override
    public void ratePending(Function<Duel, List<RatedPlayer>> rater) {
        if (database.read(handle -> handle.select(PENDING, 1).mapToMap().list()).isEmpty()) {
            return;
        }
        database.writeAlone(handle -> {
            record Pending(String room, int number, Optional<StoredMatch> match) {}
            List<Pending> duels = handle.select(PENDING, RATED_AT_ONCE)
                    .map((row, context) -> new Pending(row.getString("room"), row.getInt("number"), match(row)))
                    .list();
            for (Pending duel : duels) {
                // A damaged one is marked too, or it would hold up all that follow.
                duel.match().ifPresent(match -> rate(handle, match, rater));
                handle.execute(
                        "UPDATE matches SET awaits_rating = 0 WHERE room = ? AND number = ?",
                        duel.room(),
                        duel.number());
            }
            return duels;
        });
    }

    @Override
    public Optional<RatedPlayer> player(String keyHash) {
        return database.read(handle -> player(handle, keyHash));
    }

    @Override
    public List<RatedPlayer> leaders(long ratedSince, int limit) {
        return database.read(handle -> handle.select(
                        "SELECT * " + RANKED + "ORDER BY provisional, rating DESC, key_hash LIMIT ?", ratedSince, limit)
                .map((row, context) -> player(row))
                .list());
    }

    @Override
    public int countAhead(RatedPlayer player, long ratedSince) {
        return database.read(handle -> handle.select(
                        "SELECT COUNT(*) " + RANKED + "AND (provisional, -rating, key_hash) < (?, ?, ?)",
                        ratedSince,
                        player.rating().isProvisional() ? 1 : 0,
                        -player.rating().rating(),
                        player.keyHash())
                .mapTo(Integer.class)
                .one());
    }

    @Override
    public List<StoredMatch> ratedMatches(int limit) {
        return readable(
                MATCH + "WHERE rated = 1 AND NOT EXISTS (SELECT 1 FROM match_players played"
                        + " WHERE played.room = matches.room AND played.number = matches.number AND key_hash IN "
                        + BANNED_KEYS + ") ORDER BY finished_at DESC LIMIT ?",
                (row, context) -> match(row),
                limit);
    }

    @Override
    public List<OwnMatch> matchesOf(String keyHash, int limit) {
        return readable(
                """
                SELECT room, number, own.finished_at, result, colour, rating_change
                FROM match_players own JOIN matches USING (room, number)
                WHERE key_hash = ? ORDER BY own.finished_at DESC, number DESC LIMIT ?""",
                (row, context) -> {
                    int colour = row.getInt("colour");
                    Integer change = row.getObject("rating_change") == null ? null : row.getInt("rating_change");
                    return match(row).map(match -> new OwnMatch(match, colour, change));
                },
                keyHash,
                limit);
    }

    @Override
    public List<RoomStore.StoredRoom> liveMatches(int limit) {
        return readable(
                "SELECT " + RoomRows.COLUMNS
                        + " FROM rooms WHERE live_match = 1 AND used_at > ? ORDER BY players DESC, id LIMIT ?",
                (row, context) -> rooms.readUnlessDamaged(row),
                rooms.awakeSince(),
                limit);
    }

    @Override
    public Optional<Replayable> find(String room, int number) {
        return database.read(
                room,
                handle -> handle.select("SELECT * FROM matches WHERE room = ? AND number = ?", room, number)
                        .map((row, context) -> {
                            byte[] recording = row.getBytes("recording");
                            return new Replayable(
                                    decode(row),
                                    StoredJson.decode(
                                            room,
                                            "the recording of match " + number,
                                            () -> StoredJson.unpack(recording, MatchRecording.class)));
                        })
                        .findOne());
    }

    @Override
    public void trimTo(long bytes) {
        long excess = database.read(handle -> handle.select("SELECT COALESCE(SUM(bytes), 0) FROM matches")
                        .mapTo(Long.class)
                        .one())
                - bytes;
        if (excess <= 0) {
            return;
        }
        // Several nodes may trim at once. They find the same time, and so delete the same matches.
        long keptFrom = database.read(
                handle -> handle.select("""
                        SELECT MIN(finished_at) FROM (
                          SELECT finished_at, SUM(bytes) OVER (ORDER BY finished_at DESC) AS kept FROM matches) newest
                        WHERE kept <= ?""", bytes).mapTo(Long.class).findOne().orElse(Long.MAX_VALUE));
        int deleted;
        do {
            deleted = database.delete(handle -> handle.execute("""
                    DELETE FROM matches WHERE (room, number) IN (
                      SELECT room, number FROM matches WHERE finished_at < ? AND awaits_rating = 0 LIMIT ?)""", keptFrom, DELETED_AT_ONCE));
        } while (deleted == DELETED_AT_ONCE);
    }

    private <T> List<T> readable(String query, RowMapper<Optional<T>> mapper, Object... arguments) {
        return database
                .read(handle -> handle.select(query, arguments).map(mapper).list())
                .stream()
                .flatMap(Optional::stream)
                .toList();
    }

    private static void rate(Handle handle, StoredMatch match, Function<Duel, List<RatedPlayer>> rater) {
        int number = match.result().number();
        List<RatedPlayer> before = handle
                .select(
                        "SELECT key_hash FROM match_players WHERE room = ? AND number = ? ORDER BY colour",
                        match.room(),
                        number)
                .mapTo(String.class)
                .list()
                .stream()
                .map(keyHash -> player(handle, keyHash).orElse(RatedPlayer.unrated(keyHash)))
                .toList();
        List<RatedPlayer> after = rater.apply(new Duel(match, before));
        for (int i = 0; i < after.size(); i++) {
            save(handle, after.get(i));
            handle.execute(
                    "UPDATE match_players SET rating_change = ? WHERE room = ? AND number = ? AND key_hash = ?",
                    after.get(i).rating().points() - before.get(i).rating().points(),
                    match.room(),
                    number,
                    after.get(i).keyHash());
        }
    }

    private static void save(Handle handle, RatedPlayer player) {
        Rating rating = player.rating();
        handle.execute("DELETE FROM ratings WHERE key_hash = ?", player.keyHash());
        handle.execute(
                "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                player.keyHash(),
                player.name(),
                rating.rating(),
                rating.deviation(),
                rating.volatility(),
                rating.isProvisional() ? 1 : 0,
                player.wins(),
                player.losses(),
                player.draws(),
                player.ratedAt(),
                NameForm.of(player.name()));
    }

    private static Optional<RatedPlayer> player(Handle handle, String keyHash) {
        return handle.select("SELECT * FROM ratings WHERE key_hash = ?", keyHash)
                .map((row, context) -> player(row))
                .findOne();
    }

    private static RatedPlayer player(ResultSet row) throws SQLException {
        return new RatedPlayer(
                row.getString("key_hash"),
                row.getString("name"),
                new Rating(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility")),
                row.getInt("wins"),
                row.getInt("losses"),
                row.getInt("draws"),
                row.getLong("rated_at"));
    }

    /** Empty if it is damaged, which must not hide the other matches. */
    private static Optional<StoredMatch> match(ResultSet row) throws SQLException {
        try {
            return Optional.of(decode(row));
        } catch (DamagedDataException e) {
            LOG.error("{}", e.getMessage());
            return Optional.empty();
        }
    }

    private static StoredMatch decode(ResultSet row) throws SQLException {
        String room = row.getString("room");
        String json = row.getString("result");
        return new StoredMatch(
                room,
                row.getLong("finished_at"),
                StoredJson.decode(
                        room,
                        "the result of match " + row.getInt("number"),
                        () -> StoredJson.fromJson(json, MatchResult.class)));
    }
}
