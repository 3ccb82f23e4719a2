package petri.http.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import petri.directory.RoomCreator;
import petri.directory.RoomRegistry;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.game.settings.Settings;
import petri.http.request.AdminToken;
import petri.http.request.Callers;
import petri.http.request.Paging;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.RoomStore;
import petri.life.Overview;
import petri.moderation.Moderation;
import petri.moderation.Operator;
import petri.protocol.Fields;
import petri.protocol.RoomInfo;
import petri.protocol.SettingsReader;
import petri.runtime.Tokens;

/** Making, finding and deleting rooms. */
public final class RoomRoutes {
    private record Page(List<RoomInfo> rooms, int total) {}

    private final RoomRegistry rooms;
    private final RoomStore store;
    private final RoomCreator creator;
    private final Function<Context, SettingsReader.Documents> documents;
    private final Moderation moderation;
    private final Optional<AdminToken> adminToken;
    private final RoomStore.Scope lobbyScope;
    private final RequestLimits requests;
    private final Cache<String, Overview> thumbnails = Caffeine.newBuilder()
            .maximumSize(1000)
            .expireAfterWrite(Duration.ofSeconds(1))
            .build();

    public RoomRoutes(
            RoomRegistry rooms,
            RoomStore store,
            RoomCreator creator,
            Function<Context, SettingsReader.Documents> documents,
            Moderation moderation,
            Optional<AdminToken> adminToken,
            RoomStore.Scope lobbyScope,
            RequestLimits requests) {
        this.rooms = rooms;
        this.store = store;
        this.creator = creator;
        this.documents = documents;
        this.moderation = moderation;
        this.adminToken = adminToken;
        this.lobbyScope = lobbyScope;
        this.requests = requests;
    }

    public void addTo(RoutesConfig routes) {
        routes.post("/api/rooms", this::create);
        routes.get("/api/rooms", this::list);
        routes.get(
                "/api/rooms/{id}",
                context -> Replies.json(
                        context, requests.withRoom(context, rooms::current).info()));
        routes.delete("/api/rooms/{id}", this::delete);
        routes.get("/api/rooms/{id}/thumbnail", this::thumbnail);
        routes.get(
                "/api/rooms/{id}/caption",
                context -> Replies.json(
                        context,
                        store.caption(requests.withRoom(context, store::get).id())));
        routes.post("/api/rooms/{id}/fork", this::fork);
    }

    private void create(Context context) {
        Fields body = requests.jsonBody(context);
        Settings settings = SettingsReader.read(body, documents.apply(context));
        moderation.rulings().requireKeyAllowed(Tokens.hashIfGiven(body.optional("key", body::key)));
        if (settings.listed()) {
            moderation.rulings().requireListableAtOnce();
        }
        requests.countNewRoom(context);
        String handle = body.optional("pattern", body::text);
        RoomCreator.StartingPattern pattern = handle == null
                ? null
                : new RoomCreator.StartingPattern(handle, requests.address(context), !body.has("name"));
        created(context, creator.create(settings, pattern));
    }

    private void fork(Context context) {
        Fields body = requests.jsonBody(context);
        RoomStore.StoredRoom source = requests.withRoom(context, rooms::current);
        requests.countNewRoom(context);
        created(context, creator.fork(source, body.momentOr(source.moment()), body.optional("name", body::name)));
    }

    private void list(Context context) {
        Paging paging = Paging.of(context);
        RoomStore.Listing listing = store.list(lobbyScope, paging.text(), paging.offset(), paging.limit());
        Replies.json(
                context,
                new Page(
                        listing.rooms().stream().map(RoomStore.StoredRoom::info).toList(), listing.total()));
    }

    private void thumbnail(Context context) {
        Replies.json(
                context,
                requests.withRoom(
                        context,
                        id -> thumbnails.get(id, key -> store.thumbnail(id).orElseThrow(RoomStore::noSuchRoom))));
    }

    private void delete(Context context) {
        RoomStore.Nameplate room =
                requests.withRoom(context, id -> store.nameplate(id).orElseThrow(RoomStore::noSuchRoom));
        String token = Callers.bearer(context)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.BAD_TOKEN, "Deleting a room needs its host token, as Authorization: Bearer"));
        if (Tokens.matches(token, room.hostTokenHash())) {
            rooms.delete(room.id());
        } else {
            Operator operator = adminToken
                    .flatMap(admin -> admin.check(context, token))
                    .orElseThrow(() -> new Refusal(ErrorCode.BAD_HOST_TOKEN, "That is not this room's host token"));
            moderation.delete(operator, room);
        }
        thumbnails.invalidate(room.id());
        context.status(HttpStatus.NO_CONTENT);
    }

    private static void created(Context context, RoomCreator.Created room) {
        Replies.json(
                context.status(HttpStatus.CREATED)
                        .header("Location", "/api/rooms/" + room.room().id()),
                room);
    }
}
