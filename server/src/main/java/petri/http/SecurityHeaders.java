package petri.http;

import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import petri.http.config.NetworkConfig;

/** What every answer tells browsers and caches, unless its route says otherwise. */
final class SecurityHeaders {
    private static final String POLICY = "Content-Security-Policy";
    private static final String FRAME_OPTIONS = "X-Frame-Options";
    /** What a policy can name. That leaves out IPv6 addresses, and whatever else a Host header may hold. */
    private static final Pattern HOST = Pattern.compile("[A-Za-z0-9.-]{1,253}(:\\d{1,5})?");

    private static final Map<String, String> HEADERS = Map.of(
            FRAME_OPTIONS,
            "DENY",
            "X-Content-Type-Options",
            "nosniff",
            "Referrer-Policy",
            "same-origin",
            "Cross-Origin-Resource-Policy",
            "same-origin",
            "Permissions-Policy",
            "camera=(), microphone=(), geolocation=()",
            "Vary",
            "Accept-Encoding",
            "Cache-Control",
            "no-store");

    private final @Nullable String publicHost;

    SecurityHeaders(NetworkConfig network) {
        publicHost = network.publicUrl() == null ? null : network.publicUrl().getAuthority();
    }

    void addTo(Context context) {
        HEADERS.forEach(context::header);
        context.header(POLICY, policy(context, "'none'"));
    }

    void allowFraming(Context context, List<String> origins) {
        context.header(POLICY, policy(context, String.join(" ", origins))).removeHeader(FRAME_OPTIONS);
    }

    private String policy(Context context, String frameAncestors) {
        return "default-src 'self'; connect-src 'self'" + ownSockets(context)
                + "; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; frame-ancestors "
                + frameAncestors + "; form-action 'self'";
    }

    /** Safari 15 does not count a site's sockets as {@code 'self'}. A proxy may hide the host, hence the public one. */
    private String ownSockets(Context context) {
        return Stream.of(context.header("Host"), publicHost)
                .filter(host -> host != null && HOST.matcher(host).matches())
                .distinct()
                .map(host -> " ws://" + host + " wss://" + host)
                .collect(Collectors.joining());
    }
}
