package petri.http.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;
import petri.directory.RoomRegistry;
import petri.game.Game;
import petri.http.request.BodyMemory;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.identify.Effort;
import petri.identify.Identification;
import petri.identify.Identifier;
import petri.journal.History;
import petri.journal.RoomStore;
import petri.life.Board;
import petri.life.Rect;
import petri.limits.Limits;
import petri.protocol.Fields;
import petri.protocol.Json;

/** Says what is on a room's board. It works on what is stored, in the room's turn at heavy work. */
public final class IdentifyRoutes {
    /** A few seconds for a pattern that never settles. */
    private static final Effort EFFORT = new Effort(Effort.USUAL_GENERATIONS, 12_000_000, 32 * Limits.MIB);

    /** With a moment, this says which requests can share a result. */
    private record Request(@Nullable Rect area) {}

    /** The moment that was looked at, and what was found. */
    private record Reply(
            long generation, long edit, @JsonUnwrapped Identification found) {}

    private final RoomRegistry rooms;
    private final History history;
    private final RequestLimits requests;
    private final BodyMemory bodies;

    public IdentifyRoutes(RoomRegistry rooms, History history, RequestLimits requests, BodyMemory bodies) {
        this.rooms = rooms;
        this.history = history;
        this.requests = requests;
        this.bodies = bodies;
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/api/rooms/{id}/objects", this::identify);
    }

    private void identify(Context context) {
        Fields query = Replies.query(context);
        Rect area = query.hasRect() ? query.rect() : null;
        RoomStore.StoredRoom room = requests.withRoom(context, rooms::current);
        byte[] json = history.study(room, query.momentOr(room.moment()), new Request(area), EFFORT.bytes(), replay -> {
            Game game = replay.game();
            Board board = game.board();
            // A part runs alone on a plane, while all of a bounded board keeps its walls or its wrapping.
            Board chosen = area == null || area.equals(board.world().area()) ? board : Excerpts.of(board, area);
            Identification found = Identifier.identify(chosen.world(), chosen, EFFORT);
            return Json.write(new Reply(game.generation(), game.moment().edit(), found))
                    .getBytes(UTF_8);
        });
        bodies.send(context.contentType("application/json"), json);
    }
}
