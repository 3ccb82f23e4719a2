package petri.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import petri.error.ErrorCode;
import petri.error.Refusal;
import petri.http.api.LadderRoutes;
import petri.http.api.PuzzleRoutes;
import petri.http.config.NetworkConfig;
import petri.http.config.SiteConfig;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.RoomStore;
import petri.runtime.Failures;

/** The browser client and the OpenAPI description, from inside the jar. */
final class PageRoutes {
    private static final String PAGE = "/web/index.html";

    private final RoomStore store;
    private final LadderRoutes matches;
    private final PuzzleRoutes puzzles;
    private final RequestLimits requests;
    private final SiteConfig site;
    private final PageHead head;
    private final SecurityHeaders headers;
    private final Cache<String, byte[]> files =
            Caffeine.newBuilder().maximumSize(100).build();

    PageRoutes(
            RoomStore store,
            LadderRoutes matches,
            PuzzleRoutes puzzles,
            RequestLimits requests,
            NetworkConfig network,
            SiteConfig site) {
        this.store = store;
        this.matches = matches;
        this.puzzles = puzzles;
        this.requests = requests;
        this.site = site;
        head = new PageHead(network, site.site());
        headers = new SecurityHeaders(network);
    }

    void addTo(RoutesConfig routes) {
        routes.get("/", this::page);
        routes.get(
                "/m/{id}/{number}",
                context -> pageAbout(
                        context,
                        () -> PageSubject.of(matches.replayIn(context).match().result())));
        routes.get("/learn", this::page);
        routes.get("/make", this::page);
        routes.get("/p/{puzzle}", context -> pageAbout(context, () -> PageSubject.of(puzzles.blurbIn(context))));
        routes.get("/teach", this::page);
        routes.get("/c/{code}", this::page);
        routes.get("/c/{code}/*", this::page);
        routes.get("/r/{id}", this::roomPage);
        if (!site.embedOrigins().isEmpty()) {
            routes.get("/e/{id}", context -> {
                headers.allowFraming(context, site.embedOrigins());
                roomPage(context);
            });
        }
        if (site.adminToken() != null) {
            routes.get("/admin", this::page);
        }
        routes.get("/assets/{name}", context -> {
            String name = context.pathParam("name");
            Refusal.unless(name.matches("[\\w-]+(\\.[\\w-]+)+"), ErrorCode.NOT_FOUND, "There is no such file");
            send(context, "/web/assets/" + name);
            // An asset's name holds a hash of its content.
            context.header("Cache-Control", "public, max-age=31536000, immutable");
        });
        routes.get("/api/openapi.json", this::openApi);
    }

    private void roomPage(Context context) {
        pageAbout(
                context,
                () -> PageSubject.of(requests.withRoom(context, store::get).info(), context));
    }

    private void pageAbout(Context context, Supplier<PageSubject> subject) {
        try {
            requests.countRequest(context);
            sendPage(context, head.of(subject.get(), text(PAGE), context));
        } catch (RuntimeException e) {
            withoutSubject(context, Failures.explain(e));
        }
    }

    /** The page finds the cause for itself, and explains it. */
    void withoutSubject(Context context, Refusal refusal) {
        page(context);
        context.status(Replies.status(refusal.code()));
    }

    private void page(Context context) {
        sendPage(context, head.ofAnyPage(text(PAGE)));
    }

    private static void sendPage(Context context, String html) {
        context.result(html.getBytes(UTF_8));
        context.contentType("text/html; charset=utf-8").header("Cache-Control", "no-cache");
    }

    private void openApi(Context context) {
        String description = text("/openapi.json");
        if (!context.contextPath().isEmpty()) {
            description = description.replace("{\"url\": \"/\"}", "{\"url\": \"" + context.contextPath() + "\"}");
        }
        context.contentType(ContentType.APPLICATION_JSON).result(description.getBytes(UTF_8));
    }

    private String text(String path) {
        return new String(files.get(path, PageRoutes::read), UTF_8);
    }

    private void send(Context context, String path) {
        ContentType type = ContentType.contentTypeByExtension(path.substring(path.lastIndexOf('.') + 1));
        context.result(files.get(path, PageRoutes::read))
                .contentType(type == null ? ContentType.APPLICATION_OCTET_STREAM : type);
    }

    private static byte[] read(String path) {
        try (InputStream in = PageRoutes.class.getResourceAsStream(path)) {
            if (in == null) {
                throw new Refusal(ErrorCode.NOT_FOUND, "There is no such file");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
