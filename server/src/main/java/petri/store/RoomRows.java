package petri.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.jdbi.v3.core.HandleCallback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.DamagedDataException;
import petri.journal.RoomStore;
import petri.limits.Limits;
import petri.store.codec.CaptionCodec;
import petri.store.codec.StoredJson;

/** Reads and adds rows of the table of rooms. */
final class RoomRows {
    static final String COLUMNS = "id, host_token_hash, epoch, last_position, summary, used_at";

    private static final Logger LOG = LoggerFactory.getLogger(RoomRows.class);
    /** A live room writes more often than this, so an older count of players was left by a crash. */
    private static final Duration PLAYERS_LIFE = Duration.ofSeconds(30);

    private final InstantSource clock;

    RoomRows(InstantSource clock) {
        this.clock = clock;
    }

    /** A room that has not been used since then has no players, whatever it stored. */
    long awakeSince() {
        return clock.millis() - PLAYERS_LIFE.toMillis();
    }

    /** Packs a new room, and returns the statements that store it. They give false if its id is taken. */
    HandleCallback<Boolean, RuntimeException> insertion(RoomStore.NewRoom created) {
        RoomStore.StoredRoom room = created.room();
        PackedBatch batch = new PackedBatch(RoomStore.Batch.opening(created));
        byte[] caption = CaptionCodec.pack(created.caption());
        return handle -> handle.execute("""
                        INSERT INTO rooms (id, host_token_hash, epoch, last_position, players, stored_bytes, used_at, summary)
                        VALUES (?, ?, ?, 0, 0, 0, 0, '') ON CONFLICT DO NOTHING""", room.id(), room.hostTokenHash(), room.epoch()) == 1
                // Under any limits the one checkpoint stays.
                && batch.writeTo(handle, clock.millis(), Limits.DEFAULT)
                && (caption.length == 0
                        || handle.execute("INSERT INTO captions VALUES (?, ?)", room.id(), caption) == 1);
    }

    RoomStore.StoredRoom read(ResultSet row) throws SQLException {
        String id = row.getString("id");
        String json = row.getString("summary");
        RoomStore.Summary summary =
                StoredJson.decode(id, "its summary", () -> StoredJson.fromJson(json, RoomStore.Summary.class));
        return new RoomStore.StoredRoom(
                id,
                row.getString("host_token_hash"),
                row.getLong("epoch"),
                row.getLong("last_position"),
                row.getLong("used_at") > awakeSince()
                        ? summary
                        : new RoomStore.Summary(
                                summary.settings(), summary.status().asleep(), summary.board()));
    }

    RoomStore.Nameplate readNameplate(ResultSet row) throws SQLException {
        String name = readUnlessDamaged(row)
                .map(room -> room.summary().settings().name())
                .orElse("");
        return new RoomStore.Nameplate(row.getString("id"), name, row.getString("host_token_hash"));
    }

    Optional<RoomStore.StoredRoom> readUnlessDamaged(ResultSet row) throws SQLException {
        try {
            return Optional.of(read(row));
        } catch (DamagedDataException e) {
            LOG.error("{}", e.getMessage());
            return Optional.empty();
        }
    }
}
