package petri.store;

import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import petri.error.DamagedDataException;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.moderation.Report;
import petri.moderation.ReportStore;
import petri.store.codec.StoredJson;

/** Players' reports, in SQL that SQLite and PostgreSQL both understand. */
public final class SqlReportStore implements ReportStore {
    private static final Logger LOG = LoggerFactory.getLogger(SqlReportStore.class);

    private final Database database;

    public SqlReportStore(Database database) {
        this.database = database;
    }

    @Override
    public void add(Report report) {
        byte[] packed = StoredJson.pack(report);
        boolean added = database.writeAlone(handle -> handle.execute(
                        """
                        INSERT INTO reports SELECT ?, ?, ?, ?
                        WHERE (SELECT COUNT(*) FROM reports) < ? AND (SELECT COUNT(*) FROM reports WHERE room = ?) < ?""",
                        report.id(),
                        report.room(),
                        report.reportedAt(),
                        packed,
                        MOST,
                        report.room(),
                        MOST_FOR_A_ROOM)
                == 1);
        Refusal.unless(
                added,
                ErrorCode.RATE_LIMITED,
                "The operator has yet to read the earlier reports, so this one was not kept; try again later");
    }

    @Override
    public Page list(int offset, int limit) {
        return database.read(handle -> new Page(
                handle
                        .select(
                                "SELECT room, report FROM reports ORDER BY reported_at DESC, id LIMIT ? OFFSET ?",
                                limit,
                                offset)
                        .map((row, context) -> unlessDamaged(row.getString(1), row.getBytes(2)))
                        .list()
                        .stream()
                        .flatMap(Optional::stream)
                        .toList(),
                handle.select("SELECT COUNT(*) FROM reports")
                        .mapTo(Integer.class)
                        .one()));
    }

    @Override
    public boolean dismiss(String id) {
        return database.delete(handle -> handle.execute("DELETE FROM reports WHERE id = ?", id)) == 1;
    }

    @Override
    public int dismissUntil(long reportedAt) {
        return database.delete(handle -> handle.execute("DELETE FROM reports WHERE reported_at <= ?", reportedAt));
    }

    /** A damaged report must not hide the others. */
    private static Optional<Report> unlessDamaged(String room, byte[] packed) {
        try {
            return Optional.of(
                    StoredJson.decode(room, "a report of it", () -> StoredJson.unpack(packed, Report.class)));
        } catch (DamagedDataException e) {
            LOG.error("{}", e.getMessage());
            return Optional.empty();
        }
    }
}
