package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.security.SecureRandom;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.journal.RoomStore;
import petri.life.CellList;
import petri.life.Topology;
import petri.life.World;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.pattern.Catalogue;
import petri.pattern.Pattern;
import petri.pattern.PatternReader;
import petri.protocol.Json;
import petri.runtime.Bulkhead;
import petri.runtime.Tokens;

/** Reading pattern files, keeping uploads, and the catalogue. */
final class PatternRoutes {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Read(
            @Nullable String name,
            String rule,
            int width,
            int height,
            @Nullable Grid grid,
            @Nullable String warning,
            CellList cells) {}

    private record Grid(Topology topology, int width, int height) {}

    private record Upload(String handle, String rule, int width, int height, int population) {}

    private static final ObjectMapper WITHOUT_NULLS =
            Json.MAPPER.copy().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    private final RoomStore store;
    private final Limits limits;
    private final Random random = new SecureRandom();
    private final RequestLimits requests;
    private final BodyMemory bodies;
    private final Bulkhead bulkhead;

    PatternRoutes(RoomStore store, Limits limits, RequestLimits requests, BodyMemory bodies) {
        this.bodies = bodies;
        this.store = store;
        this.limits = limits;
        this.requests = requests;
        this.bulkhead = new Bulkhead(
                limits.get(Limit.UPLOADS),
                "The server is busy with other pattern files (--max-uploads); try again in a moment");
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/patterns", context -> withPattern(context, PatternRoutes::describe));
        routes.post("/api/uploads", context -> withPattern(context.status(HttpStatus.CREATED), this::keep));
        routes.get(
                "/api/catalogue",
                context -> context.contentType("application/json")
                        .result(WITHOUT_NULLS.writeValueAsBytes(Map.of("patterns", Catalogue.entries()))));
    }

    private void withPattern(Context context, Function<Pattern, Object> answer) {
        requests.countUpload(context);
        long announced = context.req().getContentLengthLong();
        int maxBytes = limits.get(Limit.BODY_BYTES);
        byte[] json = bodies.holding(announced < 0 ? maxBytes : Math.min(announced, maxBytes), () -> {
            byte[] file = requests.fileBody(context);
            return bulkhead.run(
                    () -> Json.write(answer.apply(PatternReader.read(file))).getBytes(UTF_8));
        });
        bodies.send(context.contentType("application/json"), json);
    }

    private static Read describe(Pattern pattern) {
        World grid = pattern.grid();
        return new Read(
                pattern.name(),
                pattern.rule().toString(),
                pattern.width(),
                pattern.height(),
                grid == null ? null : new Grid(grid.topology(), grid.width(), grid.height()),
                pattern.warning(),
                pattern.cells());
    }

    private Upload keep(Pattern pattern) {
        Refusal.unless(!pattern.cells().isEmpty(), ErrorCode.BAD_MESSAGE, "The pattern has no live cells");
        String handle = Tokens.newToken(random);
        boolean kept = store.putUpload(handle, pattern.cells(), limits.get(Limit.UPLOAD_MIB) * Limits.MIB);
        Refusal.unless(
                kept,
                ErrorCode.SERVER_FULL,
                "The server's space for uploads is used up (--max-upload-mib); try again later");
        return new Upload(
                handle,
                pattern.rule().toString(),
                pattern.width(),
                pattern.height(),
                pattern.cells().size());
    }
}
