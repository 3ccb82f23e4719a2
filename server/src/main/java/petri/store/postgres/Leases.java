package petri.store.postgres;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import petri.store.Database;

/**
 * Which node owns which room. A node renews one row for all its rooms, on the database's clock, and keeps them until
 * another node finds that row expired and deletes it. Each statement commits by itself, so a node that freezes between
 * two holds no lock. Leases only keep nodes from fighting; it is the room's epoch that keeps its data safe.
 */
public final class Leases implements AutoCloseable {
    private static final String EXPIRY = "now() + ? * interval '1 millisecond'";

    private final Database database;
    private final String self;
    private final Duration length;

    /** A node's name is also the {@code application_name} of its connections. */
    Leases(Database database, String self, Duration length) {
        this.database = database;
        this.self = self;
        this.length = length;
    }

    public String self() {
        return self;
    }

    public Duration length() {
        return length;
    }

    /** Enters this node, with no rooms, and forgets the nodes that have long been dead. */
    public void register(int freeRooms) {
        execute("DELETE FROM nodes WHERE expires_at < now() - interval '1 hour'");
        execute("INSERT INTO nodes VALUES (?, " + EXPIRY + ", ?)", self, length.toMillis(), freeRooms);
    }

    /** False if this node has been deposed: it has lost all its rooms, and must register again. */
    public boolean renew(int freeRooms) {
        return execute(
                        "UPDATE nodes SET expires_at = " + EXPIRY + ", free_rooms = ? WHERE id = ?",
                        length.toMillis(),
                        freeRooms,
                        self)
                == 1;
    }

    /** Gives up all rooms at once. */
    public void resign() {
        execute("DELETE FROM nodes WHERE id = ?", self);
    }

    public List<String> liveNodes() {
        return names("SELECT id FROM nodes WHERE expires_at > now()");
    }

    /** The other node that can take the most rooms, if any can take one. */
    public Optional<String> roomiestPeer() {
        return name(
                "SELECT id FROM nodes WHERE expires_at > now() AND free_rooms > 0 AND id <> ? ORDER BY free_rooms DESC LIMIT 1",
                self);
    }

    public Optional<String> ownerOf(String room) {
        return name("SELECT node FROM leases JOIN nodes ON id = node WHERE room = ? AND expires_at > now()", room);
    }

    /** Gives a room to a node unless a live one has it, and returns the owner. Empty if that has just gone. */
    public Optional<String> assign(String room, String candidate) {
        return ownerOf(room).or(() -> {
            name(
                            "SELECT node FROM leases JOIN nodes ON id = node WHERE room = ? AND expires_at <= now() AND id <> ?",
                            room,
                            self)
                    .ifPresent(this::depose);
            execute("INSERT INTO leases SELECT ?, id FROM nodes WHERE id = ? ON CONFLICT DO NOTHING", room, candidate);
            return ownerOf(room);
        });
    }

    public void release(String room) {
        execute("DELETE FROM leases WHERE room = ? AND node = ?", room, self);
    }

    @Override
    public void close() {
        database.close();
    }

    /** A node that froze in the middle of a write still locks its rooms' rows, so its transactions are ended. */
    private void depose(String node) {
        execute("""
                SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE application_name = ? AND usename = current_user AND xact_start IS NOT NULL""", node);
        execute("DELETE FROM nodes WHERE id = ? AND expires_at <= now()", node);
    }

    private int execute(String statement, Object... arguments) {
        return database.read(handle -> handle.execute(statement, arguments));
    }

    private Optional<String> name(String query, Object... arguments) {
        return names(query, arguments).stream().findFirst();
    }

    private List<String> names(String query, Object... arguments) {
        return database.read(
                handle -> handle.select(query, arguments).mapTo(String.class).list());
    }
}
