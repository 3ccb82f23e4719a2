package petri.game;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import petri.life.Colours;

/** A room's players and spectators, connected or not. */
public final class Roster {
    /** Of players, and as many again of spectators. Past this, those who left longest ago are forgotten. */
    private static final int ABSENT_KEPT = 1000;

    /** Whoever leaves moves to the end, so the absent stand in the order in which they left. */
    private final Map<String, Player> byId = new LinkedHashMap<>();

    private final Map<String, String> idByTokenHash = new HashMap<>();
    private long joins;
    private int absentPlayers;
    private int absentSpectators;
    private int playing;
    private int spectating;
    private int bots;
    private List<Player> withColour = List.of();
    private long withColourRevision = -1;
    private long revision;

    public record State(List<Player> players, long joins) {}

    Roster(State state) {
        joins = state.joins();
        state.players().forEach(this::put);
    }

    State state() {
        return new State(List.copyOf(byId.values()), joins);
    }

    /** Rises whenever what others see of the roster changes. */
    public long revision() {
        return revision;
    }

    public Stream<Player> all() {
        return byId.values().stream();
    }

    /** Those who are no spectators, connected or not, without their latest commands. It is quick also in a crowd. */
    public Stream<Player> withColour() {
        if (withColourRevision != revision) {
            withColourRevision = revision;
            withColour = all().filter(player -> !player.spectates()).toList();
        }
        return withColour.stream();
    }

    public Optional<Player> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    public Optional<Player> findByTokenHash(String tokenHash) {
        return Optional.ofNullable(idByTokenHash.get(tokenHash)).map(byId::get);
    }

    public Player get(String id) {
        return find(id).orElseThrow(() -> new IllegalStateException("No player " + id));
    }

    public String nextId() {
        return "p" + (joins + 1);
    }

    public int connectedSpectators() {
        return spectating;
    }

    public boolean hasBots() {
        return bots > 0;
    }

    public int connectedPlayers() {
        return playing;
    }

    /** The colour with the fewest connected players, then the fewest stored ones, then the lowest number. */
    public int leastUsedColour() {
        int[] connected = new int[Colours.VALUES];
        int[] stored = new int[Colours.VALUES];
        for (Player player : byId.values()) {
            stored[player.colour()]++;
            connected[player.colour()] += player.connected() ? 1 : 0;
        }
        return IntStream.rangeClosed(1, Colours.LAST_PLAYER)
                .boxed()
                .min(Comparator.<Integer>comparingInt(colour -> connected[colour])
                        .thenComparingInt(colour -> stored[colour]))
                .orElseThrow();
    }

    public void add(Player player) {
        joins++;
        put(player);
    }

    public void setProfile(String id, String name, int colour) {
        put(get(id).withProfile(name, colour));
    }

    void setConnected(String id, boolean connected) {
        Player player = get(id);
        if (!connected) {
            remove(id);
        }
        put(player.withConnected(connected));
        if ((player.spectates() ? absentSpectators : absentPlayers) > ABSENT_KEPT) {
            all().filter(other -> !other.connected() && other.spectates() == player.spectates())
                    .findFirst()
                    .ifPresent(other -> remove(other.id()));
        }
    }

    /** Stores a player's last command. Others do not see that, so the revision stays. */
    void noteDecided(Player player) {
        byId.put(player.id(), player);
    }

    public void remove(String id) {
        Player removed = byId.remove(id);
        if (removed != null) {
            idByTokenHash.remove(removed.tokenHash());
            tally(removed, -1);
            revision++;
        }
    }

    private void put(Player player) {
        Player before = byId.put(player.id(), player);
        idByTokenHash.put(player.tokenHash(), player.id());
        if (before != null) {
            tally(before, -1);
        }
        tally(player, 1);
        revision++;
    }

    private void tally(Player player, int change) {
        absentPlayers += !player.connected() && !player.spectates() ? change : 0;
        absentSpectators += !player.connected() && player.spectates() ? change : 0;
        spectating += player.connected() && player.spectates() ? change : 0;
        bots += player.bot() != null ? change : 0;
        playing += player.connected() && !player.spectates() ? change : 0;
    }
}
