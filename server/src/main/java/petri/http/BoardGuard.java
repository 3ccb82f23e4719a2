package petri.http;

import io.javalin.config.RoutesConfig;
import petri.error.Refusal;
import petri.http.request.RequestLimits;

/**
 * Keeps a class's boards from everyone else. It runs before each route that has an {@code {id}} in its path, so a new
 * route about a room is guarded without asking.
 */
final class BoardGuard {
    private final RequestLimits requests;
    private final PageRoutes pages;

    BoardGuard(RequestLimits requests, PageRoutes pages) {
        this.requests = requests;
        this.pages = pages;
    }

    void addTo(RoutesConfig routes) {
        routes.beforeMatched(context -> {
            try {
                requests.requireAccess(context, context.pathParamMap().getOrDefault("id", ""));
            } catch (Refusal refusal) {
                if (context.path().startsWith(context.contextPath() + "/api/")) {
                    throw refusal;
                }
                pages.withoutSubject(context, refusal);
                context.skipRemainingHandlers();
            }
        });
    }
}
