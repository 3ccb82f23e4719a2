package petri.store.sqlite;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/** After a full disk, SQLite rolls back behind its driver's back, and the connection's transactions stay confused. */
final class EvictOnAnyFailure implements SQLExceptionOverride {
    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException failure) {
        return SQLExceptionOverride.Override.MUST_EVICT;
    }
}
