package petri.room;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import petri.game.Game;
import petri.game.Match;
import petri.game.Phase;
import petri.game.Player;
import petri.game.Status;
import petri.life.Rect;
import petri.protocol.ClientMessage;
import petri.protocol.RoomInfo;
import petri.protocol.ServerMessage;

/** Tells a room's clients what has changed. All that they learn, besides answers, leaves through here. */
final class Herald {
    /** Rosters and cursors are gathered for this long, so that a crowd does not cost the square of its size. */
    private static final long GATHER_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final String roomId;
    private final Game game;
    private final Screen screen;
    private final Sessions sessions;
    private final Map<Object, Object> told = new HashMap<>();
    private final Map<String, ServerMessage.Cursors.Cursor> cursors = new LinkedHashMap<>();
    private final Map<Object, ServerMessage.Activity> activities = new LinkedHashMap<>();
    private ServerMessage.@Nullable Lead lead;
    private boolean overloaded;
    private long rosterRevision = -1;
    private long gatheredAt;

    Herald(String roomId, Game game, Screen screen, Sessions sessions) {
        this.roomId = roomId;
        this.game = game;
        this.screen = screen;
        this.sessions = sessions;
    }

    RoomInfo roomInfo() {
        return RoomInfo.of(roomId, game.settings(), Status.of(game, overloaded));
    }

    /** The number of the frame that shows, or will show, the board as it is now. */
    long seq() {
        return screen.seq() + (screen.moment().equals(game.moment()) ? 0 : 1);
    }

    void showBoard() {
        if (!screen.moment().equals(game.moment())) {
            screen.advance(game.moment(), diff -> sessions.audiences().forEach(audience -> audience.show(diff)));
        }
    }

    void announce(ServerMessage message) {
        sessions.audiences().forEach(audience -> audience.announce(message));
    }

    /** Gives a newcomer the state that the others have been told. */
    void greet(Session session) {
        session.guest.tell(players());
        if (lead != null) {
            session.guest.tell(lead);
        }
        game.match().ifPresent(match -> {
            session.guest.tell(ServerMessage.MatchState.of(match));
            Player player = game.roster().get(session.player);
            if (!player.spectates()) {
                session.guest.tell(ServerMessage.Plan.of(match.team(player.colour())));
            }
        });
    }

    /** Says who made an edit, after its frame. A room that is behind says only a player's latest of each kind. */
    void credit(ServerMessage.Activity activity) {
        activities.put(List.of(activity.player(), activity.action()), activity);
    }

    void moveCursor(Session session, ClientMessage.Cursor cursor) {
        if (!game.roster().get(session.player).spectates()) {
            cursors.put(session.player, new ServerMessage.Cursors.Cursor(session.player, cursor.x(), cursor.y()));
        }
    }

    void lead(Rect view) {
        lead = new ServerMessage.Lead(view.x(), view.y(), view.width(), view.height());
    }

    /** Makes a team's plan go out again even if it is the same, as it must before an ack. */
    void repeatPlan(int team) {
        told.remove(team);
    }

    /** Sends all that has changed, and returns when what is being gathered is due. */
    long report(long now, boolean nowOverloaded) {
        showBoard();
        activities.values().forEach(this::announce);
        activities.clear();
        if (nowOverloaded && !overloaded) {
            announce(new ServerMessage.Notice(
                    "overloaded", "This room is running slower than its rate, because the server cannot keep up."));
        }
        overloaded = nowOverloaded;
        if (isNews(
                "room",
                List.of(
                        game.settings(),
                        game.isRunning(),
                        game.isStepping(),
                        overloaded,
                        game.match().map(Match::phase)))) {
            announce(new ServerMessage.RoomState(roomInfo()));
        }
        reportMatch();
        if (rosterRevision == game.roster().revision()
                && cursors.isEmpty()
                && (lead == null || lead.equals(told.get("lead")))) {
            return Long.MAX_VALUE;
        }
        if (now - gatheredAt < GATHER_NANOS) {
            return gatheredAt + GATHER_NANOS;
        }
        gatheredAt = now;
        reportGathered();
        return Long.MAX_VALUE;
    }

    /** Sends the match if it has changed, the running score at least once a second, and each team its own plan. */
    void reportMatch() {
        game.match().ifPresent(match -> {
            ServerMessage.MatchState state = ServerMessage.MatchState.of(match);
            if (isNews(
                    "match",
                    Arrays.asList(
                            state.phase(),
                            state.secondsLeft(),
                            state.seats(),
                            state.chart().size(),
                            (long) (state.elapsed() / game.settings().rate())))) {
                showBoard();
                announce(state);
            }
            for (int team = 1; team <= match.rules().teams(); team++) {
                ServerMessage.Plan plan = ServerMessage.Plan.of(match.team(team));
                if (isNews(team, plan)) {
                    tellTeam(match, team, plan);
                }
            }
        });
    }

    private void reportGathered() {
        if (rosterRevision != game.roster().revision()) {
            rosterRevision = game.roster().revision();
            announce(players());
        }
        if (lead != null && isNews("lead", lead)) {
            announce(lead);
        }
        Optional<Match> planning = game.match().filter(match -> match.phase() == Phase.PLANNING);
        if (planning.isPresent()) {
            cursors.values().stream()
                    .collect(Collectors.groupingBy(cursor -> game.roster()
                            .find(cursor.player())
                            .map(Player::colour)
                            .orElse(Player.SPECTATOR)))
                    .forEach((team, own) -> tellTeam(planning.get(), team, new ServerMessage.Cursors(own)));
        } else if (!cursors.isEmpty()) {
            announce(new ServerMessage.Cursors(List.copyOf(cursors.values())));
        }
        cursors.clear();
    }

    private void tellTeam(Match match, int team, ServerMessage message) {
        match.seats().list().stream()
                .filter(seat -> seat.colour() == team)
                .flatMap(seat -> sessions.ofPlayer(seat.player()).stream())
                .filter(session -> session.welcomed)
                .forEach(session -> session.guest.tell(message));
    }

    private ServerMessage.Players players() {
        List<ServerMessage.Players.Entry> entries = game.roster()
                .all()
                .filter(player -> !player.spectates()
                        && (player.connected() || game.match().isPresent()))
                .sorted(Comparator.comparingInt((Player player) -> player.id().length())
                        .thenComparing(Player::id))
                .map(player -> new ServerMessage.Players.Entry(
                        player.id(),
                        player.name(),
                        player.colour(),
                        player.connected(),
                        sessions.ofPlayer(player.id())
                                .map(session -> session.host)
                                .orElse(false),
                        player.bot()))
                .toList();
        return new ServerMessage.Players(entries, (int) game.roster()
                .all()
                .filter(player -> player.connected() && player.spectates())
                .count());
    }

    private boolean isNews(Object topic, Object value) {
        return !value.equals(told.put(topic, value));
    }
}
