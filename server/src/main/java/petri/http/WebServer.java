package petri.http;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.util.JavalinException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import petri.classroom.ClassSystem;
import petri.course.Puzzles;
import petri.directory.RoomCreator;
import petri.directory.RoomRegistry;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.http.api.AdminClassRoutes;
import petri.http.api.AdminRoutes;
import petri.http.api.BrowserRoutes;
import petri.http.api.ClassRoutes;
import petri.http.api.FrameRoutes;
import petri.http.api.HistoryRoutes;
import petri.http.api.IdentifyRoutes;
import petri.http.api.LadderRoutes;
import petri.http.api.LessonFiles;
import petri.http.api.PatternRoutes;
import petri.http.api.PictureRoutes;
import petri.http.api.PuzzleRoutes;
import petri.http.api.RoomRoutes;
import petri.http.config.NetworkConfig;
import petri.http.config.SiteConfig;
import petri.http.request.AdminToken;
import petri.http.request.BodyMemory;
import petri.http.request.Callers;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.http.socket.SocketRoutes;
import petri.journal.History;
import petri.journal.HostTokenStore;
import petri.journal.RoomStore;
import petri.ladder.Ladder;
import petri.ladder.Matchmaker;
import petri.limits.FileWork;
import petri.limits.Limit;
import petri.limits.Limits;
import petri.limits.RateLimiters;
import petri.moderation.Moderation;
import petri.moderation.ReportDesk;
import petri.runtime.Failures;
import petri.runtime.Meters;
import petri.runtime.NanoClock;

/** The listening port, with every route on it. */
public final class WebServer implements AutoCloseable {
    /** The kernel would otherwise hold megabytes of stale frames before a slow viewer is noticed. */
    private static final int SEND_BUFFER_BYTES = 128 * 1024;

    private static final int ACCEPT_QUEUE = 1024;
    private static final int MIN_THREADS = 8;
    private static final int MAX_THREADS = 250;
    private static final int IDLE_THREAD_MILLIS = 30_000;

    /**
     * What the routes about the server itself report.
     *
     * @param openCommand starts this server again on every interface
     * @param metrics the Prometheus text
     * @param unready why the server should get no new players, if so
     */
    public record Reports(
            String version, String openCommand, Supplier<String> metrics, Supplier<Optional<String>> unready) {}

    private final NetworkConfig network;
    private final SiteConfig site;
    private final Reports reports;
    private final InetAddress bound;
    private final SocketRoutes sockets;
    private final Javalin app;

    public WebServer(
            NetworkConfig network,
            SiteConfig site,
            Limits limits,
            RoomRegistry rooms,
            RoomCreator creator,
            RoomStore store,
            HostTokenStore hostTokens,
            History history,
            FileWork files,
            Matchmaker matchmaker,
            Ladder ladder,
            Puzzles puzzles,
            Moderation moderation,
            ReportDesk reportDesk,
            ClassSystem classes,
            Meters meters,
            Reports reports) {
        this.network = network;
        this.site = site;
        this.reports = reports;
        this.bound = resolve(network);
        Callers callers = new Callers(network);
        RateLimiters limiters = new RateLimiters(limits, NanoClock.startingNow());
        Optional<AdminToken> adminToken =
                Optional.ofNullable(site.adminToken()).map(token -> new AdminToken(token, callers, limiters));
        RequestLimits requests = new RequestLimits(limits, limiters, callers, classes.access(), adminToken);
        BodyMemory bodies = new BodyMemory(limits);
        sockets = new SocketRoutes(
                rooms, matchmaker, moderation::rulings, classes, limits, limiters, meters, callers, requests);
        app = Javalin.create(config -> {
            configureJetty(config, limits);
            BasePath.apply(config, network.basePath());
            RoutesConfig routes = config.routes;
            routes.before(new SecurityHeaders(network)::addTo);
            routes.before("/api/*", context -> {
                callers.requireOwnOrigin(context);
                requests.countRequest(callers.address(context));
            });
            routes.exception(Exception.class, (failure, context) -> refuse(context, Failures.explain(failure), meters));
            routes.exception(
                    HttpResponseException.class,
                    (failure, context) -> Replies.problem(
                            context,
                            HttpStatus.forStatus(failure.getStatus()),
                            new Refusal(ErrorCode.NOT_FOUND, "There is no such route")));
            PuzzleRoutes puzzleRoutes = new PuzzleRoutes(puzzles, rooms, store, moderation::rulings, requests);
            puzzleRoutes.addTo(routes);
            new RoomRoutes(
                            rooms,
                            store,
                            creator,
                            puzzleRoutes::documentsOf,
                            moderation,
                            adminToken,
                            site.lobbyScope(),
                            requests)
                    .addTo(routes);
            new HistoryRoutes(rooms, history, limits, requests, bodies).addTo(routes);
            new FrameRoutes(rooms, history, limits, requests, bodies).addTo(routes);
            new IdentifyRoutes(rooms, history, requests, bodies).addTo(routes);
            new PatternRoutes(store, limits, requests, bodies, files).addTo(routes);
            LadderRoutes ladderRoutes = new LadderRoutes(matchmaker, ladder, moderation::rulings, requests);
            ladderRoutes.addTo(routes);
            new BrowserRoutes(hostTokens, requests, network).addTo(routes);
            adminToken.ifPresent(token -> {
                new AdminRoutes(
                                token,
                                site.lobbyScope(),
                                moderation,
                                reportDesk,
                                rooms,
                                store,
                                hostTokens,
                                ladder,
                                requests)
                        .addTo(routes);
                new AdminClassRoutes(classes.classes()).addTo(routes);
            });
            new PictureRoutes(rooms, history, requests, bodies).addTo(routes);
            LessonFiles lessons = new LessonFiles(puzzleRoutes::documentsOf, requests, bodies, files, limits);
            new ClassRoutes(classes.classes(), lessons, store, moderation::rulings, requests, bodies).addTo(routes);
            PageRoutes pages = new PageRoutes(store, ladderRoutes, puzzleRoutes, requests, network, site);
            pages.addTo(routes);
            new BoardGuard(requests, pages).addTo(routes);
            addServerRoutes(routes);
            sockets.addTo(routes);
        });
        try {
            app.start();
        } catch (JavalinException e) {
            sockets.close();
            Throwable cause = Stream.iterate((Throwable) e, Objects::nonNull, Throwable::getCause)
                    .reduce((outer, inner) -> inner)
                    .orElse(e);
            throw new InvalidInputException("Cannot listen on " + network.host() + ":" + network.port() + ": "
                    + cause.getMessage() + "; choose another with --port or --host");
        }
    }

    /** The URL to open on this machine. */
    public String localUrl() {
        return (bound.isAnyLocalAddress() ? "http://localhost:" + app.port() : ServerInfo.url(bound, app.port()))
                + network.basePath();
    }

    public ServerInfo info() {
        return ServerInfo.of(network, site.site(), bound, app.port(), reports.version(), reports.openCommand());
    }

    @Override
    public void close() {
        sockets.close();
        app.stop();
    }

    private static InetAddress resolve(NetworkConfig network) {
        try {
            return InetAddress.getByName(network.host());
        } catch (UnknownHostException e) {
            throw new InvalidInputException(
                    "--host " + InvalidInputException.quote(network.host()) + " is not an address");
        }
    }

    private static void refuse(Context context, Refusal refusal, Meters meters) {
        meters.refused(refusal.code());
        Replies.problem(context, refusal);
    }

    private void addServerRoutes(RoutesConfig routes) {
        routes.get(
                "/api/server",
                context -> Replies.json(context, Callers.isOnThisMachine(context) ? info() : info().forVisitor()));
        routes.get("/healthz", context -> context.result("ok\n"));
        routes.get("/readyz", context -> {
            reports.unready().get().ifPresent(why -> {
                throw new Refusal(ErrorCode.RESTARTING, why);
            });
            context.result("ok\n");
        });
        routes.get(
                "/metrics",
                context -> context.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(reports.metrics().get()));
    }

    /** Javalin would answer 200 without running the route. Jetty still knows the real method, and sends no body. */
    private static Request headAsGet(Request request) {
        if (!HttpMethod.HEAD.is(request.getMethod())) {
            return request;
        }
        return new Request.Wrapper(request) {
            @Override
            public String getMethod() {
                return HttpMethod.GET.asString();
            }
        };
    }

    private void configureJetty(JavalinConfig config, Limits limits) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        QueuedThreadPool threads = new QueuedThreadPool(MAX_THREADS, MIN_THREADS, IDLE_THREAD_MILLIS);
        threads.setName("http");
        // Jetty would end only one idle thread each time, and take hours to shrink after a burst.
        threads.setMaxEvictCount(MAX_THREADS);
        config.jetty.threadPool = threads;
        config.jetty.addConnector((server, http) -> {
            http.addCustomizer((request, responseHeaders) -> headAsGet(request));
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
            connector.setHost(bound.getHostAddress());
            connector.setPort(network.port());
            connector.setAcceptQueueSize(ACCEPT_QUEUE);
            connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
            return connector;
        });
        config.jetty.modifyWebSocketServletFactory(factory -> {
            factory.setMaxTextMessageSize(limits.get(Limit.MESSAGE_BYTES));
            factory.setMaxBinaryMessageSize(limits.get(Limit.MESSAGE_BYTES));
            // The watchdog decides who is dead; Jetty's timer would be reset by our own writes.
            factory.setIdleTimeout(Duration.ZERO);
            // Compression would encode each frame again for each viewer.
            factory.getAvailableExtensionNames().clear();
        });
    }
}
