package petri.game;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who plays in a match, who is ready, and how long the absent have been away. A seat is a player's colour. */
public final class Seats {
    public record State(List<String> ready, SortedMap<String, Integer> secondsAway) {}

    /** {@code forfeitsIn} is the seconds that a disconnected player has left. */
    public record Seat(
            String player,
            int colour,
            boolean ready,
            @Nullable Integer forfeitsIn) {}

    private final MatchRules rules;
    private final Roster roster;
    private final Supplier<Phase> phase;
    private final Set<String> ready;
    private final SortedMap<String, Integer> secondsAway;
    private List<Player> seated = List.of();
    private long seatedRevision = -1;

    Seats(MatchRules rules, State state, Roster roster, Supplier<Phase> phase) {
        this.phase = phase;
        this.rules = rules;
        this.roster = roster;
        this.ready = new TreeSet<>(state.ready());
        this.secondsAway = new TreeMap<>(state.secondsAway());
    }

    State state() {
        return new State(List.copyOf(ready), new TreeMap<>(secondsAway));
    }

    public List<Seat> list() {
        return seated().stream()
                .sorted(Comparator.comparingInt(Player::colour).thenComparing(Player::id))
                .map(player -> new Seat(
                        player.id(),
                        player.colour(),
                        ready.contains(player.id()),
                        player.connected() || !absenceCounts()
                                ? null
                                : rules.graceSeconds() - secondsAway.getOrDefault(player.id(), 0)))
                .toList();
    }

    int taken(int team) {
        return (int) seated().stream().filter(player -> player.colour() == team).count();
    }

    /** The team with the fewest players, if it has a free seat; else a spectator's colour. */
    int emptiestTeam() {
        return teams().boxed()
                .filter(team -> taken(team) < rules.teamSize())
                .min(Comparator.comparingInt(this::taken))
                .orElse(Player.SPECTATOR);
    }

    boolean everyTeamIsThere() {
        return teams().allMatch(team -> taken(team) > 0);
    }

    boolean allAreReady() {
        return !ready.isEmpty() && seated().stream().allMatch(player -> ready.contains(player.id()));
    }

    /** Whether a seat is held for someone whom others are waiting for. */
    boolean awaitsSomeone() {
        return seated().stream().anyMatch(player -> !player.connected()) && absenceCounts();
    }

    void markReady(String player) {
        ready.add(player);
    }

    void clearReady() {
        ready.clear();
    }

    void seatBot(BotLevel level) {
        String id = roster.nextId();
        // No token has this hash: the room lets its own bots in by another way.
        roster.add(new Player(id, level.playerName(), emptiestTeam(), "bot:" + id, level, false, 0, List.of()));
    }

    /** Counts a second against the absent. Whoever is out of time becomes a spectator. */
    void secondPassed() {
        if (!awaitsSomeone()) {
            return;
        }
        for (Player player : seated()) {
            if (!player.connected() && secondsAway.merge(player.id(), 1, Integer::sum) >= rules.graceSeconds()) {
                roster.setProfile(player.id(), player.name(), Player.SPECTATOR);
            }
        }
    }

    /** Forgets what is known of those who have no seat any more, and the absence of those who are back. */
    void tidy() {
        ready.removeIf(
                id -> roster.find(id).filter(player -> !player.spectates()).isEmpty());
        secondsAway
                .keySet()
                .removeIf(id -> roster.find(id)
                        .filter(player -> !player.spectates() && !player.connected())
                        .isEmpty());
    }

    /** Absence harms nobody while the room is empty, nor after a match until a rematch is asked for. */
    private boolean absenceCounts() {
        return roster.all().anyMatch(Player::connected) && (phase.get() != Phase.FINISHED || !ready.isEmpty());
    }

    private List<Player> seated() {
        if (seatedRevision != roster.revision()) {
            seatedRevision = roster.revision();
            seated = roster.all().filter(player -> !player.spectates()).toList();
        }
        return seated;
    }

    private IntStream teams() {
        return IntStream.rangeClosed(1, rules.teams());
    }
}
