package petri.http.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.function.Supplier;
import petri.course.Course;
import petri.course.PuzzleReader;
import petri.course.PuzzleWriter;
import petri.course.Puzzles;
import petri.directory.RoomRegistry;
import petri.game.puzzle.Puzzle;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.RoomStore;
import petri.protocol.Fields;
import petri.protocol.SettingsReader;
import petri.ruling.Rulings;
import petri.runtime.Tokens;

/** The course, a person's progress in it, and making puzzles. A key is a secret, so it comes in a body and never in a URL. */
public final class PuzzleRoutes {
    private final Puzzles puzzles;
    private final RoomRegistry rooms;
    private final RoomStore store;
    private final Supplier<Rulings> rulings;
    private final RequestLimits requests;

    public PuzzleRoutes(
            Puzzles puzzles, RoomRegistry rooms, RoomStore store, Supplier<Rulings> rulings, RequestLimits requests) {
        this.puzzles = puzzles;
        this.rooms = rooms;
        this.store = store;
        this.rulings = rulings;
        this.requests = requests;
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/api/puzzles", context -> Replies.json(context, Course.listing()));
        routes.post("/api/puzzles", this::share);
        routes.post(
                "/api/puzzles/check", context -> Replies.json(context, PuzzleReader.read(requests.jsonFile(context))));
        routes.post(
                "/api/puzzles/progress",
                context -> Replies.json(
                        context,
                        puzzles.progressOf(
                                Tokens.hash(requests.jsonBody(context).key("key")))));
        routes.get(
                "/api/puzzles/{puzzle}",
                context -> Replies.json(context, puzzles.get(context.pathParam("puzzle"), lookupFor(context))));
        routes.get("/api/puzzles/{puzzle}/file", this::download);
        routes.post("/api/puzzles/{puzzle}/open", this::open);
    }

    /** How a request for a new room names its puzzle. */
    public SettingsReader.Documents documentsOf(Context context) {
        return (body, field) -> puzzles.read(body, field, lookupFor(context));
    }

    /** Of the puzzle that a route's path names. */
    public Puzzles.Blurb blurbIn(Context context) {
        return puzzles.blurbOf(context.pathParam("puzzle"), lookupFor(context));
    }

    private void share(Context context) {
        String code = requests.jsonBody(context).text("room");
        RoomStore.StoredRoom source = requests.withRoom(context, code, rooms::current);
        Replies.json(context, puzzles.share(source, () -> requests.countNewRoom(context)));
    }

    private void download(Context context) {
        Puzzle puzzle = puzzles.get(context.pathParam("puzzle"), lookupFor(context));
        context.contentType("application/json")
                .header("Content-Disposition", "attachment; filename=\"puzzle.json\"")
                .result(PuzzleWriter.write(puzzle).getBytes(UTF_8));
    }

    private void open(Context context) {
        Fields body = requests.jsonBody(context);
        String keyHash = Tokens.hash(body.key("key"));
        rulings.get().requireKeyAllowed(keyHash);
        Puzzles.Opened opened = puzzles.open(
                context.pathParam("puzzle"),
                lookupFor(context),
                keyHash,
                body.flag("fresh"),
                () -> requests.countPuzzleRoom(context));
        // The code was given, so others' wrong guesses from this address must not keep its owner out.
        requests.notePresence(requests.address(context), opened.room().id());
        Replies.json(context.status(opened.hostToken() == null ? HttpStatus.OK : HttpStatus.CREATED), opened);
    }

    private Puzzles.RoomLookup lookupFor(Context context) {
        return code -> requests.withRoom(context, code, store::get);
    }
}
