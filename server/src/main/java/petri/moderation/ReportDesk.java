package petri.moderation;

import java.security.SecureRandom;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Random;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.journal.History;
import petri.journal.RoomStore;
import petri.journal.ThumbnailStyle;
import petri.life.Overview;
import petri.protocol.Json;
import petri.runtime.Tokens;

/** Gathers what the operator needs to judge a room, and keeps it with a player's complaint. */
public final class ReportDesk {
    private static final Logger LOG = LoggerFactory.getLogger(ReportDesk.class);

    private record Sight(Overview thumbnail, Evidence evidence) {}

    private final ReportStore reports;
    private final RoomStore store;
    private final History history;
    private final InstantSource clock;
    private final Random random = new SecureRandom();

    public ReportDesk(ReportStore reports, RoomStore store, History history, InstantSource clock) {
        this.reports = reports;
        this.store = store;
        this.history = history;
        this.clock = clock;
    }

    /** It comes from what is stored, so it wakes no room and any node can give it. */
    public Evidence evidenceOf(RoomStore.StoredRoom room) {
        return sightOf(room).evidence();
    }

    public void file(RoomStore.StoredRoom room, String text) {
        Sight sight = sightOf(room);
        String name = room.summary().settings().name();
        reports.add(new Report(
                Tokens.newToken(random),
                clock.millis(),
                text,
                room.id(),
                name,
                room.moment(),
                sight.thumbnail(),
                sight.evidence()));
        LOG.info("Room {} {} was reported: {}", room.id(), Json.write(name), Json.write(text));
    }

    public ReportStore.Page list(int offset, int limit) {
        return reports.list(offset, limit);
    }

    public void dismiss(Operator by, String id) {
        Refusal.unless(reports.dismiss(id), ErrorCode.NOT_FOUND, "There is no such report");
        by.did("dismissed report " + id);
    }

    public void dismissUntil(Operator by, long reportedAt) {
        by.did("dismissed the reports made by " + Instant.ofEpochMilli(reportedAt) + ", "
                + reports.dismissUntil(reportedAt) + " in all");
    }

    private Sight sightOf(RoomStore.StoredRoom room) {
        return history.share(
                room,
                room.moment(),
                Sight.class,
                0,
                replay -> new Sight(
                        ThumbnailStyle.WHOLE.of(replay.game()),
                        Evidence.of(replay.game().roster(), store.chat(room.id()))));
    }
}
