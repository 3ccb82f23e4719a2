package petri.protocol;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import petri.game.BotLevel;
import petri.game.Cause;
import petri.game.Match;
import petri.game.Moment;
import petri.game.Phase;
import petri.game.Player;
import petri.game.Refusal;
import petri.game.Seats;
import petri.game.Team;
import petri.game.Timeline;
import petri.life.CellList;
import petri.life.InvalidInputException;
import petri.life.Overview;
import petri.life.Rect;

/** What a room says besides frames. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type", defaultImpl = ServerMessage.Unknown.class)
@JsonSubTypes({
    @JsonSubTypes.Type(name = "welcome", value = ServerMessage.Welcome.class),
    @JsonSubTypes.Type(name = "ack", value = ServerMessage.Ack.class),
    @JsonSubTypes.Type(name = "error", value = ServerMessage.Failure.class),
    @JsonSubTypes.Type(name = "room", value = ServerMessage.RoomState.class),
    @JsonSubTypes.Type(name = "players", value = ServerMessage.Players.class),
    @JsonSubTypes.Type(name = "lead", value = ServerMessage.Lead.class),
    @JsonSubTypes.Type(name = "match", value = ServerMessage.MatchState.class),
    @JsonSubTypes.Type(name = "plan", value = ServerMessage.Plan.class),
    @JsonSubTypes.Type(name = "overview", value = ServerMessage.Picture.class),
    @JsonSubTypes.Type(name = "cursors", value = ServerMessage.Cursors.class),
    @JsonSubTypes.Type(name = "activity", value = ServerMessage.Activity.class),
    @JsonSubTypes.Type(name = "notice", value = ServerMessage.Notice.class),
    @JsonSubTypes.Type(name = "pong", value = ServerMessage.Pong.class),
})
public sealed interface ServerMessage {
    /** Only the latest of its type matters, so a slow viewer gets that one. */
    sealed interface State extends ServerMessage {}

    /** A slow viewer does without it. */
    sealed interface Passing extends ServerMessage {}

    static ServerMessage parse(String text) {
        try {
            return Json.MAPPER.readValue(text, ServerMessage.class);
        } catch (JsonProcessingException e) {
            throw new InvalidInputException(
                    "The server sent an unreadable message: " + InvalidInputException.quote(text));
        }
    }

    record Welcome(
            long epoch,
            Identity player,
            boolean host,
            long lastId,
            List<Player.Refused> refused,
            Allowance limits,
            RoomInfo room)
            implements ServerMessage {
        public record Identity(
                String id, String name, @Nullable Integer colour, String token) {}

        public record Allowance(int cells, int frameBytes) {}
    }

    record Ack(long id, long seq, long generation, long edit) implements ServerMessage {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Failure(@Nullable Long id, Cause code, String message) implements ServerMessage {
        public static Failure of(@Nullable Long id, Refusal refusal) {
            return new Failure(id, refusal.code(), refusal.reason());
        }
    }

    record RoomState(RoomInfo room) implements State {}

    record Players(List<Entry> players, int spectators) implements State {
        public record Entry(
                String id,
                String name,
                int colour,
                boolean connected,
                boolean host,
                @Nullable BotLevel bot) {}
    }

    record Lead(int x, int y, long width, long height) implements State {}

    record MatchState(
            Phase phase,
            int round,
            @Nullable Integer secondsLeft,
            int elapsed,
            List<Home> homes,
            List<Seats.Seat> seats,
            SortedMap<Integer, Long> scores,
            SortedMap<Integer, Long> wins,
            @Nullable Integer winner,
            List<Integer> forfeited,
            List<List<Long>> chart,
            List<Match.Result> results)
            implements State {
        public record Home(int colour, int x, int y, long width, long height) {
            public Rect area() {
                return new Rect(x, y, width, height);
            }
        }

        /** What anyone may see of a match: no plan and no budget. */
        public static MatchState of(Match match) {
            Match.State state = match.state();
            List<Home> homes = state.teams().stream()
                    .map(team -> {
                        Rect area = match.home(team.colour());
                        return new Home(team.colour(), area.x(), area.y(), area.width(), area.height());
                    })
                    .toList();
            return new MatchState(
                    state.phase(),
                    state.round(),
                    match.countsDown() ? state.secondsLeft() : null,
                    match.elapsed(),
                    homes,
                    match.seats().list(),
                    match.byTeam(Team::score),
                    match.byTeam(Team::wins),
                    match.winner().orElse(null),
                    state.teams().stream()
                            .filter(Team::forfeited)
                            .map(Team::colour)
                            .toList(),
                    state.chart(),
                    state.results());
        }
    }

    record Plan(CellList cells, int budget) implements State {
        public static Plan of(Team team) {
            return new Plan(team.plan(), team.budget());
        }
    }

    record Picture(@JsonUnwrapped Overview overview) implements State {}

    record Notice(String code, String message) implements State {}

    record Cursors(List<Cursor> cursors) implements Passing {
        public record Cursor(
                String player,
                @Nullable Integer x,
                @Nullable Integer y) {}
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Activity(
            String player, Timeline.Action action, @Nullable Rect area, Moment before) implements Passing {}

    record Pong() implements Passing {}

    /** A type from a later release, which clients ignore. */
    record Unknown() implements Passing {}
}
