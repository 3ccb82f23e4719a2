package petri.http;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;
import petri.game.Cause;
import petri.game.Refusal;
import petri.game.Settings;
import petri.life.Overview;
import petri.protocol.Fields;
import petri.protocol.RoomInfo;
import petri.protocol.SettingsReader;
import petri.room.Founder;
import petri.room.RoomStore;
import petri.room.Rooms;
import petri.room.Services;
import petri.room.Tokens;

/** Making, finding and deleting rooms. */
final class RoomRoutes {
    private static final int PAGE = 24;
    private static final int MAX_PAGE = 100;
    private static final String BEARER = "Bearer ";

    private record Page(List<RoomInfo> rooms, int total) {}

    private final Rooms rooms;
    private final RoomStore store;
    private final Founder founder;
    private final Guard guard;
    private final Cache<String, Overview> thumbnails = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofSeconds(1))
            .build();

    RoomRoutes(Rooms rooms, Services services, Guard guard) {
        this.rooms = rooms;
        this.store = services.store();
        this.founder = new Founder(services);
        this.guard = guard;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/rooms", this::create);
        routes.get("/api/rooms", this::list);
        routes.get(
                "/api/rooms/{id}",
                context -> Replies.json(
                        context, guard.withRoom(context, rooms::current).info()));
        routes.delete("/api/rooms/{id}", this::delete);
        routes.get("/api/rooms/{id}/thumbnail", this::thumbnail);
        routes.post("/api/rooms/{id}/fork", this::fork);
    }

    private void create(Context context) {
        Fields body = guard.jsonBody(context);
        Settings settings = SettingsReader.read(body);
        guard.countNewRoom(context);
        created(context, founder.create(settings, body.optional("pattern", body::text)));
    }

    private void fork(Context context) {
        Fields body = guard.jsonBody(context);
        RoomStore.StoredRoom source = guard.withRoom(context, rooms::current);
        guard.countNewRoom(context);
        created(context, founder.fork(source, body.momentOr(source.moment()), body.optional("name", body::name)));
    }

    private void list(Context context) {
        Fields query = Replies.query(context);
        RoomStore.Listing listing = store.list(
                requireNonNullElse(context.queryParam("q"), ""),
                query.integer("offset", 0, Integer.MAX_VALUE, 0),
                query.integer("limit", 1, MAX_PAGE, PAGE));
        Replies.json(
                context,
                new Page(
                        listing.rooms().stream().map(RoomStore.StoredRoom::info).toList(), listing.total()));
    }

    private void thumbnail(Context context) {
        Replies.json(
                context,
                guard.withRoom(
                        context,
                        id -> thumbnails.get(id, key -> store.thumbnail(id).orElseThrow(RoomStore::noSuchRoom))));
    }

    private void delete(Context context) {
        RoomStore.StoredRoom room = guard.withRoom(context, store::get);
        String header = requireNonNullElse(context.header("Authorization"), "");
        Refusal.unless(
                header.regionMatches(true, 0, BEARER, 0, BEARER.length()),
                Cause.BAD_TOKEN,
                "Deleting a room needs its host token, as Authorization: Bearer");
        Refusal.unless(
                Tokens.matches(header.substring(BEARER.length()), room.hostTokenHash()),
                Cause.BAD_HOST_TOKEN,
                "That is not this room's host token");
        rooms.delete(room.id());
        thumbnails.invalidate(room.id());
        context.status(HttpStatus.NO_CONTENT);
    }

    private static void created(Context context, Founder.Founded founded) {
        Replies.json(
                context.status(HttpStatus.CREATED)
                        .header("Location", "/api/rooms/" + founded.room().id()),
                founded);
    }
}
