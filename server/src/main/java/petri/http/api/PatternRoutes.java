package petri.http.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.http.request.BodyMemory;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.RoomStore;
import petri.life.CellList;
import petri.life.TiledCells;
import petri.life.Topology;
import petri.life.World;
import petri.life.rule.Rule;
import petri.limits.FileWork;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.pattern.Caption;
import petri.pattern.Pattern;
import petri.pattern.catalogue.Catalogue;
import petri.pattern.read.PatternReader;
import petri.pattern.read.PatternTooLargeException;
import petri.pattern.read.ReadLimits;
import petri.protocol.Json;
import petri.runtime.Tokens;

/** Reading pattern files and rules, keeping uploads, and the catalogue. */
public final class PatternRoutes {
    /**
     * What is said of any file.
     *
     * @param title a name for a room that is made from it
     * @param warning what was left out of it
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    private record About(
            @Nullable String name,
            @Nullable String title,
            @Nullable String author,
            List<String> comments,
            String rule,
            int width,
            int height,
            @Nullable Grid grid,
            String warning) {
        static About of(Pattern<?> pattern) {
            Caption caption = pattern.caption();
            return new About(
                    caption.name(),
                    caption.title(),
                    caption.author(),
                    caption.comments(),
                    pattern.rule().toString(),
                    pattern.width(),
                    pattern.height(),
                    Grid.of(pattern),
                    Stream.of(pattern.warning(), pattern.omission())
                            .filter(Objects::nonNull)
                            .collect(Collectors.joining(". ")));
        }
    }

    /** The cells are the live ones, as a client of release 1 expects. */
    private record Read(
            @JsonUnwrapped About about,
            CellList cells,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            CellList dying) {}

    private record SpelledRule(String rule) {}

    private record Grid(Topology topology, int width, int height) {
        static @Nullable Grid of(Pattern<?> pattern) {
            World world = pattern.grid();
            return world == null ? null : new Grid(world.topology(), world.width(), world.height());
        }
    }

    /** Reads a file within limits, and gives the answer to the request. */
    @FunctionalInterface
    private interface FileHandler {
        Object answer(Supplier<InputStream> file, ReadLimits limits);
    }

    private record Upload(String handle, @JsonUnwrapped About about, int population) {}

    /** Roughly what the most costly file takes to read and to answer, beside its body, unless its tiles may take more. */
    private static final long LARGE_FILE_BYTES = 72 * Limits.MIB;

    private static final ObjectMapper WITHOUT_NULLS =
            Json.MAPPER.copy().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    private final RoomStore store;
    private final Limits limits;
    private final Random random = new SecureRandom();
    private final RequestLimits requests;
    private final BodyMemory bodies;
    private final FileWork work;

    public PatternRoutes(RoomStore store, Limits limits, RequestLimits requests, BodyMemory bodies, FileWork work) {
        this.bodies = bodies;
        this.store = store;
        this.limits = limits;
        this.requests = requests;
        this.work = work;
    }

    public void addTo(RoutesConfig routes) {
        routes.post("/api/patterns", context -> withFile(context, ReadLimits.LIST, PatternRoutes::describe));
        routes.post(
                "/api/uploads",
                context -> withFile(
                        context.status(HttpStatus.CREATED),
                        ReadLimits.forRooms(limits.get(Limit.PLANE_TILES)),
                        this::keep));
        routes.get("/api/rule", context -> {
            String text = context.queryParam("text");
            Rule rule = text == null ? Rule.LIFE : Rule.parse(text);
            Replies.json(context, new SpelledRule(rule.toString()));
        });
        routes.get(
                "/api/catalogue",
                context -> context.contentType("application/json")
                        .result(WITHOUT_NULLS.writeValueAsBytes(Map.of("patterns", Catalogue.entries()))));
    }

    private void withFile(Context context, ReadLimits fileLimits, FileHandler handler) {
        requests.countUpload(context);
        String address = requests.address(context);
        byte[] json;
        try (BodyMemory.Incoming body = bodies.newIncoming()) {
            requests.readFileBody(context, body::add);
            body.requireKept();
            // Only reading a file shows what it costs, since a few bytes can stand for millions of cells.
            try {
                json = work.runSmall(address, () -> toJson(handler.answer(body::open, ReadLimits.SMALL)));
            } catch (PatternTooLargeException notSmall) {
                json = work.runLarge(
                        address,
                        Math.max(LARGE_FILE_BYTES, 2 * fileLimits.tileBytes()),
                        () -> toJson(handler.answer(body::open, fileLimits)));
            }
        }
        bodies.send(context.contentType("application/json"), json);
    }

    private static byte[] toJson(Object answer) {
        try {
            return Json.MAPPER.writeValueAsBytes(answer);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Read describe(Supplier<InputStream> file, ReadLimits fileLimits) {
        Pattern<CellList> pattern = PatternReader.readList(file, fileLimits);
        CellList all = pattern.cells();
        CellList dying = CellList.copyOf(all.dying());
        return dying.isEmpty()
                ? new Read(About.of(pattern), all, null)
                : new Read(About.of(pattern), CellList.copyOf(all.live()), dying);
    }

    private Upload keep(Supplier<InputStream> file, ReadLimits fileLimits) {
        Pattern<TiledCells> pattern = PatternReader.readTiles(file, fileLimits);
        String handle = Tokens.newToken(random);
        long space = limits.get(Limit.UPLOAD_MIB) * Limits.MIB;
        // Large files leave a quarter of the space to small ones.
        boolean kept = store.putUpload(
                handle,
                pattern.cells(),
                pattern.caption(),
                fileLimits.equals(ReadLimits.SMALL) ? space : space - space / 4);
        Refusal.unless(
                kept,
                ErrorCode.SERVER_FULL,
                "The server's space for uploads is used up (--max-upload-mib); try again later");
        return new Upload(handle, About.of(pattern), pattern.cells().population());
    }
}
