package petri.room;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import petri.game.Refusal;

/** A room's open sessions: at most one for each player. */
final class Sessions {
    private final Map<Guest, Session> byGuest = new LinkedHashMap<>();
    private final Map<String, Session> byPlayer = new HashMap<>();
    private final Map<Audience, Integer> audiences = new LinkedHashMap<>();
    private int people;

    void add(Session session) {
        byGuest.put(session.guest, session);
        byPlayer.put(session.player, session);
        include(session.guest.audience());
        people += session.bot ? 0 : 1;
    }

    void remove(Session session) {
        byGuest.remove(session.guest);
        byPlayer.remove(session.player);
        exclude(session.guest.audience());
        people -= session.bot ? 0 : 1;
    }

    /** Counts one more reason to feed an audience. */
    void include(Audience audience) {
        audiences.merge(audience, 1, Integer::sum);
    }

    void exclude(Audience audience) {
        audiences.computeIfPresent(audience, (key, count) -> count == 1 ? null : count - 1);
    }

    void dismiss(Session session, Refusal why) {
        remove(session);
        session.guest.audience().dismiss(session.guest.connection(), why);
    }

    Optional<Session> of(Guest guest) {
        return Optional.ofNullable(byGuest.get(guest));
    }

    Optional<Session> ofPlayer(String player) {
        return Optional.ofNullable(byPlayer.get(player));
    }

    boolean isOpen(Session session) {
        return byGuest.get(session.guest) == session;
    }

    List<Session> all() {
        return List.copyOf(byGuest.values());
    }

    Set<Audience> audiences() {
        return audiences.keySet();
    }

    /** Hosted bots do not keep a room awake. */
    boolean hasPeople() {
        return people > 0;
    }
}
