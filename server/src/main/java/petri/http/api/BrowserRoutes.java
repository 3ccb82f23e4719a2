package petri.http.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import petri.directory.RoomIds;
import petri.error.ErrorCode;
import petri.error.InvalidInputException;
import petri.error.Refusal;
import petri.http.config.NetworkConfig;
import petri.http.request.Replies;
import petri.http.request.RequestLimits;
import petri.journal.HostTokenStore;
import petri.protocol.Fields;
import petri.protocol.Json;

/**
 * Keeps what a browser's scripts may lose, as Safari erases their storage after seven days without a visit. The key and
 * the name go into a cookie that scripts cannot touch, and the host tokens into the store.
 */
public final class BrowserRoutes {
    /** The longest that browsers allow. Each visit starts it again. */
    private static final Duration COOKIE_LIFE = Duration.ofDays(400);

    private record Identity(String key, String name) {
        static Identity read(Fields fields) {
            return new Identity(fields.key("key"), fields.name("name"));
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Kept(@Nullable String key, @Nullable String name, Map<String, String> hostTokens) {}

    private final HostTokenStore hostTokens;
    private final RequestLimits requests;
    private final NetworkConfig network;
    private final Json cookies = new Json(1);

    public BrowserRoutes(HostTokenStore hostTokens, RequestLimits requests, NetworkConfig network) {
        this.hostTokens = hostTokens;
        this.requests = requests;
        this.network = network;
    }

    public void addTo(RoutesConfig routes) {
        routes.post("/api/browser", this::exchange);
    }

    private void exchange(Context context) {
        Fields body = requests.jsonBody(context);
        Map<String, String> offered = offeredTokens(body);
        Identity identity =
                body.has("key") ? Identity.read(body) : fromCookie(context).orElse(null);
        if (identity == null) {
            Replies.json(context, new Kept(null, null, Map.of()));
            return;
        }
        setCookie(context, identity);
        hostTokens.keep(identity.key(), offered);
        Map<String, String> kept = hostTokens.read(identity.key());
        Replies.json(
                context,
                body.has("key") ? new Kept(null, null, kept) : new Kept(identity.key(), identity.name(), kept));
    }

    private static Map<String, String> offeredTokens(Fields body) {
        if (!body.has("hostTokens")) {
            return Map.of();
        }
        Fields tokens = body.object("hostTokens");
        List<String> rooms = tokens.names();
        Refusal.unless(
                rooms.size() <= HostTokenStore.MOST_ROOMS,
                ErrorCode.BAD_MESSAGE,
                "\"hostTokens\" holds up to " + HostTokenStore.MOST_ROOMS + " rooms");
        return rooms.stream().filter(RoomIds::isId).collect(Collectors.toMap(room -> room, tokens::text));
    }

    /** A cookie that cannot be read counts as none, so that the browser can go on and replace it. */
    private Optional<Identity> fromCookie(Context context) {
        try {
            return Optional.ofNullable(context.cookie(cookieName(context)))
                    .map(value -> new String(Base64.getUrlDecoder().decode(value), UTF_8))
                    .map(json -> Identity.read(cookies.readObject(json)));
        } catch (IllegalArgumentException | InvalidInputException e) {
            return Optional.empty();
        }
    }

    private void setCookie(Context context, Identity identity) {
        String value = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Json.write(identity).getBytes(UTF_8));
        boolean secure = requireNonNullElse(context.header("Origin"), "").startsWith("https:");
        context.header(
                "Set-Cookie",
                cookieName(context) + "=" + value + "; Path=/api/browser; Max-Age=" + COOKIE_LIFE.toSeconds()
                        + "; HttpOnly; SameSite=Strict" + (secure ? "; Secure" : ""));
    }

    /** Cookies know no ports, so two servers on one machine would overwrite each other's. */
    private String cookieName(Context context) {
        return "petri" + (network.publicUrl() == null ? "-" + context.req().getServerPort() : "");
    }
}
