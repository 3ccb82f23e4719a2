package petri.http.config;

import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/**
 * How the server is reached.
 *
 * @param publicUrl the base of invite links, under whose path everything is served
 * @param allowedOrigins other sites whose pages may connect
 * @param trustedProxies the proxies whose X-Forwarded-For counts
 */
public record NetworkConfig(
        String host,
        int port,
        @Nullable URI publicUrl,
        List<String> allowedOrigins,
        List<AddressRange> trustedProxies) {
    /** Nothing in it needs escaping in a page, a cookie or a proxy's configuration. */
    private static final String PATH = "(/[\\w~-][\\w.~-]*)*/?";

    public NetworkConfig {
        allowedOrigins = List.copyOf(allowedOrigins);
        trustedProxies = List.copyOf(trustedProxies);
        if (publicUrl != null
                && (publicUrl.getHost() == null
                        || !String.valueOf(publicUrl.getScheme()).matches("https?")
                        || !publicUrl.getRawPath().matches(PATH))) {
            throw new InvalidInputException(
                    "--public-url must be like https://life.example.org or https://example.org/life."
                            + " Its path may have letters, digits and - . _ ~");
        }
        if (port < 0 || port > 0xFFFF) {
            throw new InvalidInputException("--port must be from 0 to 65535");
        }
    }

    /** What every route begins with: empty, or like {@code /life}. */
    public String basePath() {
        return publicUrl == null ? "" : publicUrl.getRawPath().replaceFirst("/$", "");
    }

    public boolean isTrustedProxy(InetAddress address) {
        return trustedProxies.stream().anyMatch(range -> range.contains(address));
    }
}
