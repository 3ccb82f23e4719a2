package petri.store;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import petri.journal.HostTokenStore;
import petri.runtime.Seal;
import petri.runtime.Tokens;

/** Stores each token sealed under the key that it is kept for. */
public final class SqlHostTokenStore implements HostTokenStore {
    /** A host link may be passed round, and a new key costs nothing. */
    static final int KEYS_PER_ROOM = 32;

    private final Database database;

    public SqlHostTokenStore(Database database) {
        this.database = database;
    }

    @Override
    public Map<String, String> read(String key) {
        Seal seal = new Seal(key);
        Map<String, String> tokens = new LinkedHashMap<>();
        database.read(handle -> handle.select("""
                                SELECT room, sealed_token FROM host_tokens JOIN rooms ON id = room
                                WHERE key_hash = ? ORDER BY used_at DESC, room LIMIT ?""", Tokens.hash(key), MOST_ROOMS)
                        .map((row, context) -> Map.entry(row.getString(1), row.getBytes(2)))
                        .list())
                .forEach(row -> seal.open(row.getValue()).ifPresent(token -> tokens.put(row.getKey(), token)));
        return tokens;
    }

    @Override
    public Set<String> keepersOf(String room) {
        return database.read(handle -> handle.select("SELECT key_hash FROM host_tokens WHERE room = ?", room)
                .mapTo(String.class)
                .set());
    }

    @Override
    public void keep(String key, Map<String, String> tokens) {
        String keyHash = Tokens.hash(key);
        List<String> rooms = tokens.isEmpty() ? List.of() : roomsToAdd(keyHash, tokens);
        if (rooms.isEmpty()) {
            return;
        }
        Seal seal = new Seal(key);
        database.write(handle -> {
            var inserts = handle.prepareBatch(
                    "INSERT INTO host_tokens SELECT id, ?, ? FROM rooms WHERE id = ? ON CONFLICT DO NOTHING");
            rooms.forEach(room -> inserts.add(keyHash, seal.close(requireNonNull(tokens.get(room))), room));
            return inserts.execute();
        });
    }

    /** Reading first spares the disk a write on most calls, which bring nothing new. */
    private List<String> roomsToAdd(String keyHash, Map<String, String> tokens) {
        return database
                .read(handle -> handle.createQuery("""
                                SELECT id, host_token_hash FROM rooms WHERE id IN (<rooms>)
                                AND NOT EXISTS (SELECT 1 FROM host_tokens WHERE room = id AND key_hash = :key)
                                AND :most > (SELECT COUNT(*) FROM host_tokens WHERE room = id)""")
                        .bindList("rooms", List.copyOf(tokens.keySet()))
                        .bind("key", keyHash)
                        .bind("most", KEYS_PER_ROOM)
                        .map((row, context) -> Map.entry(row.getString(1), row.getString(2)))
                        .list())
                .stream()
                .filter(room -> Tokens.matches(requireNonNull(tokens.get(room.getKey())), room.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
