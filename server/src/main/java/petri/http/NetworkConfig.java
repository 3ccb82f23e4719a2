package petri.http;

import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import petri.error.InvalidInputException;

/**
 * How the server is reached.
 *
 * @param publicUrl the base of invite links
 * @param allowedOrigins other sites whose pages may connect
 * @param trustedProxies the proxies whose X-Forwarded-For counts
 */
public record NetworkConfig(
        String host,
        int port,
        @Nullable URI publicUrl,
        List<String> allowedOrigins,
        List<AddressRange> trustedProxies) {
    public NetworkConfig {
        allowedOrigins = List.copyOf(allowedOrigins);
        trustedProxies = List.copyOf(trustedProxies);
        if (publicUrl != null
                && (publicUrl.getHost() == null
                        || !String.valueOf(publicUrl.getScheme()).matches("https?")
                        || !publicUrl.getPath().matches("/?"))) {
            throw new InvalidInputException("--public-url must be like https://life.example.org, with no path");
        }
        if (port < 0 || port > 0xFFFF) {
            throw new InvalidInputException("--port must be from 0 to 65535");
        }
    }

    boolean isTrustedProxy(InetAddress address) {
        return trustedProxies.stream().anyMatch(range -> range.contains(address));
    }
}
